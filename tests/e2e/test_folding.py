"""Corner folds, unfolding, practice, and the strip as a puzzle."""

import re

from desktop import wait_for, within


def test_corner_punch_and_unfold(session):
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
    app.key("alt+s", "alt+2")
    app.wait_for_result("3,1,0\n")
    app.key("alt+a", "alt+d", "alt+2")
    app.wait_for_result("511,255,127,63,31,15,7,3,1,0\n")
    left, top, right, bottom = app.paper_box("Strip from the side")
    assert min(right - left, bottom - top) > 200


def wait_for_toast(app, text, keeps_pointing=False):
    """A toast stays while the pointer is on it, however long the widgets take to read."""
    left, _, right, bottom = app.window_box()
    app.move((left + right) / 2, bottom - 177)
    app.wait_for_text(text)
    if not keeps_pointing:
        app.move(0, 0)


def start_over(app):
    """The Puzzle's hidden button has the same name, so this one is found beside Open It."""
    app.click(*within(app.box_of("Open It"), 1.5, 0.75))


def fold_twenty_blank_creases(app):
    """Folds at 10 and at 5, and returns where the Open It button was before."""
    app.key("alt+2", "alt+b")
    button = app.box_of("Open It")
    app.click(*within(app.box_of("Number of creases"), 0.2, 0.6))
    app.key("ctrl+a")
    app.type("20\n")
    app.wait_for_description("Open strip", "20 creases")
    strip = app.paper_box("Open strip")
    for step, index in enumerate((10, 5), 1):
        app.click(*within(strip, (index + 1) / 21, 0.5))
        app.wait_for_text(f"Step {step} of {step}")
    return button


def test_blank_strip_keeps_only_the_creases_made(session):
    app = session.start(animated=True, checks_leaks=True)
    fold_twenty_blank_creases(app)
    app.key("alt+o")
    app.wait_for_text("Step 0 of 2")
    app.key("alt+s", "alt+c", "ctrl+a")
    app.wait_for_result("UUD")


def test_blank_strip_is_secret_until_opened_and_moves_no_control(session):
    app = session.start()
    button = fold_twenty_blank_creases(app)
    app.find("UUDUUDD", "label")
    assert {name for name in app.names() if re.fullmatch("[UD]+", name)} == {"UUDUUDD"}
    assert app.box_of("Open It") == button
    app.key("alt+o")
    app.find("UUD", "label")
    start_over(app)
    app.wait_for_text("Step 0 of 0")
    assert "UUD" in app.names()


def test_blank_strip_is_copied_and_comes_back_after_another_length(session):
    def shorten():
        app.click(*within(app.box_of("Number of creases"), 0.2, 0.6))
        app.key("Down", "alt+2")

    app = session.start()
    fold_twenty_blank_creases(app)
    app.wait_for_result("UUD\n")
    shorten()
    wait_for_toast(app, "The unopened strip was discarded")
    app.key("ctrl+z")
    app.wait_for_text("Step 2 of 2")
    app.key("alt+o")
    app.find("UUD", "label")
    shorten()
    app.wait_for_text("Step 0 of 0")
    app.key("ctrl+z")
    app.wait_for_text("Step 2 of 2")


def test_unfolded_blank_strip_exports_no_other(session):
    app = session.start()
    app.key("alt+2", "alt+b")
    app.wait_for_text("Step 0 of 0")
    app.key("ctrl+e")
    wait_for_toast(app, "Fold the blank strip first")


def test_blank_folds_undo_in_any_mode(session):
    app = session.start(animated=True, checks_leaks=True)
    fold_twenty_blank_creases(app)
    start_over(app)
    app.wait_for_text("Step 0 of 0")
    app.key("ctrl+z")
    app.wait_for_text("Step 2 of 2")
    app.key("ctrl+z")
    app.wait_for_text("Step 1 of 1")
    app.key("alt+p", "shift+ctrl+z", "alt+2")
    app.wait_for_result("1,0\n")
    app.key("ctrl+z")
    app.wait_for_result("0\n")


def test_dragging_the_punch_punches_where_it_is_let_go(session):
    app = session.start()
    paper = app.paper_box("Folded sheet")
    app.key("alt+p")
    app.carry(within(paper, 0.02, 1.5 / 4), within(paper, 3.5 / 6, 1.5 / 4))
    app.release()
    app.wait_for_description("Folded sheet", "4 high and 6 wide after 1 step.")
    app.wait_for_text("Punch row 2, column 4")


def test_a_hole_is_punched_once(session):
    app = session.start()
    hole = within(app.paper_box("Folded sheet"), 0.5 / 6, 0.5 / 4)
    app.key("alt+p")
    app.click(*hole)
    app.click(*hole)
    wait_for_toast(app, "There is a hole there already")
    app.wait_for_text("Step 1 of 1")
    app.key("alt+s")
    app.type("LO 1\nP 1 1\n")  # through the hole, and the whole layer now under it
    app.wait_for_description("Opened sheet", "2 holes")


def start_unfolded(session):
    app = session.start()
    app.key("alt+s")
    app.type("RO 2\n")
    app.key("alt+f", "alt+1")
    app.wait_for_text("Step 0 of 1")
    return app


def test_the_unfolded_sheet_says_why_it_does_not_fold(session):
    app = start_unfolded(session)
    paper = app.paper_box("Folded sheet")
    notice = "The sheet is unfolded. Refold it to fold or punch."
    app.carry(within(paper, 0, 0.5), within(paper, 0.66, 0.5))
    app.release()
    wait_for_toast(app, notice)
    wait_for("the notice to go", lambda: notice not in app.names())
    app.click(*within(paper, 0.2, 0.5))
    wait_for_toast(app, notice)
    app.wait_for_text("Step 0 of 1")


def test_a_mistyped_step_leaves_the_sheet_unfolded(session):
    app = start_unfolded(session)
    app.key("alt+s")
    app.type("RO 5\n")
    app.wait_for_text("Cannot fold 5 from the right: the paper is 4 wide")
    app.wait_for_text("Step 0 of 1")
    app.key("ctrl+a")
    app.type("TO 1\n")
    app.wait_for_description("Folded sheet", "3 high and 4 wide after 2 steps.")


def test_copy_gives_the_face_of_the_unfolded_sheet_in_sight(session):
    app = start_unfolded(session)
    app.press("As Text", "label")
    app.press("Turn Over")
    app.key("alt+1")
    app.wait_for_result("######\n" * 4)
    app.wait_for_text("######\n######")
    app.key("alt+f")
    app.wait_for_result("**##\n" * 4)
