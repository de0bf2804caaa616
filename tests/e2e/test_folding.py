"""Corner folds, unfolding, practice, and the strip as a puzzle."""

import re

from desktop import run, wait_for, within


def test_corner_punch_unfold_and_practise(session):
    app = session.start()
    paper = app.paper_box("Folded sheet")
    app.carry(within(paper, 0, 0), within(paper, 2 / 6, 2 / 4))
    app.release()
    folded = ".+****\n+#****\n******\n******\n"
    app.wait_for_result(folded)
    app.key("alt+p")
    app.click(*within(paper, 1.5 / 6, 1.5 / 4))
    app.wait_for_text("2 layers here")
    app.wait_for_description("Opened sheet", "2 holes")
    app.key("alt+f")
    app.wait_for_result("******\n" * 4)
    app.move(0, 0)
    for hole in (within(paper, 0.5 / 6, 0.5 / 4), within(paper, 1.5 / 6, 1.5 / 4)):
        x, y = map(round, hole)
        wait_for("the desk in a hole", lambda: app.screenshot(
            (x, y, x + 1, y + 1)).convert("HSV").getpixel((0, 0))[1] < 20)
    app.key("alt+f")

    app.key("alt+r")
    app.wait_for_window("Practice")
    steps = re.findall(r"(Left|Right|Top|Bottom) over (\d)|Punch row (\d), column (\d)",
                       app.find("Question", "image").get_description())
    lines = [f"{side[0]}O {far}" if side else f"P {row} {column}"
             for side, far, row, column in steps]
    (session.home / "question").write_text("\n".join(["4 4", str(len(lines)), *lines]))
    holes = run(app.cli, "sheet", "--holes", session.home / "question").split("\n")[:-1]
    right = "".join("Row {}, column {}. ".format(*hole.split()) for hole in holes)
    [letter] = [node.get_name()[0] for node in app.nodes() if node.get_description() == right]
    app.key(letter.lower())
    app.wait_for_text("1 of 1 right")
    app.key("Return")
    app.wait_for_text("Where are the holes")

    app.key("alt+w")
    app.wait_for_text("Questions")
    app.key("alt+e")
    app.choose_file("Export to File", session.home / "worksheet.pdf")
    app.wait_for_text("Exported “worksheet.pdf”")
    assert "10:" in run("pdftotext", "-f", 3, session.home / "worksheet.pdf", "-")
    app.key("Escape", "Escape")  # the toast, then the window
    app.wait_for_window("Pleat")
    app.key("alt+1")
    app.wait_for_result(folded)


def test_puzzle_with_a_clash_and_a_hint(session):
    app = session.start(checks_leaks=True)
    app.key("alt+2", "alt+c")
    app.type("DUDUUDD")
    app.key("alt+p")
    strip = app.paper_box("Open strip")

    def click_crease(index):
        app.click(*within(strip, (index + 1) / 8, 0.5))

    click_crease(3)
    app.wait_for_text("Creases 0 and 6 would meet, but both are D")
    app.wait_for_text("Your folds: 0")
    app.key("alt+h")
    app.wait_for_text("Fold crease 0. From here it takes 4 folds in all.")
    for index in (0, 3, 5, 4):
        click_crease(index)
    app.wait_for_text("Solved in the fewest folds!")
    app.key("ctrl+z")
    app.wait_for_text("Your folds: 3")
    # A new strip of the same length, after one fold, is not that fold taken back.
    app.key("ctrl+z", "ctrl+z")
    app.wait_for_text("Your folds: 1")
    app.key("alt+c", "Home", "shift+Right")
    app.type("U")
    app.move(*within(strip, 1 / 8, 0.5))
    app.wait_for_description("Open strip", "Crease 0 is a valley, U")

    click_crease(3)
    app.wait_for_text("Your folds: 1")
    app.key("alt+n")
    app.wait_for_text("Your folds: 0")


def test_blank_strip_and_dragon(session):
    app = session.start(checks_leaks=True)
    app.key("alt+2", "alt+b")
    strip = app.paper_box("Open strip")
    app.click(*within(strip, 4 / 8, 0.5), button=3)
    app.click(*within(strip, 2 / 8, 0.5))
    app.click(*within(strip, 1 / 8, 0.5))
    app.key("alt+o")
    app.wait_for_text("Step 0 of 3")
    app.move(*within(strip, 4 / 8, 0.5))
    app.wait_for_description("Open strip", "Crease 3 is a mountain, D")
    app.wait_for_text("UUDUUDD")  # the first strip is still there
    app.key("alt+2")
    app.wait_for_result("3,1,0\n")
    app.key("alt+a", "alt+d", "alt+2")
    app.wait_for_result("511,255,127,63,31,15,7,3,1,0\n")
    left, top, right, bottom = app.paper_box("Strip from the side")
    assert min(right - left, bottom - top) > 200
