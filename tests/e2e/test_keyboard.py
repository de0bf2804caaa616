"""Each page's job by keys alone, with what a screen reader would be told."""

from desktop import Atspi, has_state, run, wait_for


def wait_for_focus(app, canvas):
    node = app.find(canvas, "image")
    wait_for(f"the focus on {canvas}", lambda: has_state(node, Atspi.StateType.FOCUSED))


def test_fold_solve_punch_and_export(session):
    app = session.start()
    wait_for_focus(app, "Folded sheet")
    app.wait_for_description("Folded sheet", "4 high and 6 wide after 0 steps.")
    before = app.screenshot(app.box_of("Folded sheet", "image"))
    app.key("Right", "ctrl+Right", "ctrl+Right", "Down", "Down", "Down", "Down")
    app.wait_for_description("Folded sheet", "Enter: Right over 1.")
    wait_for("the cursor to show",
             lambda: app.screenshot(app.box_of("Folded sheet", "image")) != before)
    app.key("Return")
    app.wait_for_description("Folded sheet", "4 high and 5 wide after 1 step.")
    app.key("alt+p", "alt+1", "Up", "ctrl+Up", "ctrl+Right")
    app.wait_for_description("Folded sheet", "Enter: Punch row 1, column 5.")
    app.key("Return")
    app.wait_for_text("Punch row 1, column 5")
    app.wait_for_description("Folded sheet", "after 2 steps.")

    app.key("alt+2")
    wait_for_focus(app, "Open strip")
    app.key("Left", "ctrl+Left")
    app.wait_for_description("Open strip", "Crease 0 is a valley, U")
    app.key("Return")
    app.wait_for_description("Open strip", "Crease 0 is a mountain, D")
    app.wait_for_result("0,2,1,0\n")
    app.key("space")
    app.wait_for_description("Strip from the side", "Step 4 of 4. Crease 0: ")

    app.key("alt+3")
    wait_for_focus(app, "Card")
    app.key("Down", "ctrl+Down", "ctrl+Right")
    app.wait_for_description("Card", "3 × 4, 0 holes. Row 3, column 4 is whole")
    app.key("Return")
    app.wait_for_description("Card", "3 × 4, 1 hole. Row 3, column 4 is punched")

    path = session.home / "card.pdf"
    app.key("ctrl+e")
    app.wait_for_window("Export")
    app.key("Return")
    app.choose_file("Export to File", path)
    wait_for("the file", path.exists)
    app.wait_for_window("Pleat")
    assert run("pdfinfo", path).split("Pages:")[1].split()[0] == "1"
