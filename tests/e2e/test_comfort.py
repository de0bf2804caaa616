"""Sheets that are slow to fold, and the small comforts of the window."""

import time

from desktop import (PATIENCE, Atspi, has_state, read_clipboard, run, set_clipboard, wait_for,
                     within)
from mock_browser import MockBrowser
from test_documents import hover

# It takes seconds to fold. After 16 steps it is cut paper of nearly 20,000 facets, and it is then
# turned over until it has 1,000 steps.
SLOW_SHEET = "100 100\n1000\n" + "".join(
    f"{side}O {distance}\n" for side in "RB" for distance in (50, 25, 12, 6, 3, 2, 1)
) + "CUT 0.9 0 1.1 -0.1 1 0.1\nBRO 1\n" + "OVER 0 0 ALONG 0.5 0.5 0.4 0.6\n" * 984
LONG_PLAN = "9 9\n60\n" + "".join(f"P {1 + i // 9} {1 + i % 9}\n" for i in range(60))


def paste(app, text):
    set_clipboard(text)
    app.key("ctrl+v")


def paste_slow_sheet(app):
    paste(app, SLOW_SHEET)
    deadline = time.monotonic() + 4 * PATIENCE  # reading it is slow under the sanitizers
    while not app.title().startswith("•"):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_a_slow_sheet_shows_progress_and_can_be_cancelled(session):
    app = session.start()
    paste(app, SLOW_SHEET)
    app.find("Importing")
    app.key("Escape")
    app.wait_for_window("Pleat")
    assert not app.title().startswith("•")

    paste_slow_sheet(app)
    app.key("Escape")
    app.wait_for_description("Folded sheet", "100 high and 100 wide after 0 steps.")
    app.press("Next Step")
    app.wait_for_description("Folded sheet", "100 high and 50 wide after 1 step.")
    # Looking for the sign by its name would walk through the rows, which takes longer than folding.
    left, top = within(app.box_of("Folded sheet", "image"), 0.05, 0.5)
    desk = (round(left), round(top), round(left) + 1, round(top) + 1)
    before = app.screenshot(desk).getpixel((0, 0))
    app.press("Last Step")
    wait_for("the desk to fade", lambda: app.screenshot(desk).getpixel((0, 0)) != before)
    app.find("Folding", "label")


def test_thick_paper_takes_a_step_and_gives_it_back(session):
    app = session.start()
    paste(app, "64 64\n12\n" + "".join(f"RO {n}\nBO {n}\n" for n in (32, 16, 8, 4, 2, 1)))
    app.wait_for_description("Folded sheet", "1 high and 1 wide after 12 steps.")
    app.key("alt+s")
    app.type("P 1 1\n")
    app.wait_for_description("Opened sheet", "4096 holes")
    app.key("ctrl+z")
    app.wait_for_description("Opened sheet", "0 holes")


def test_the_step_list_scrolls_to_its_selection(session):
    app = session.start()
    paste(app, LONG_PLAN)
    app.wait_for_description("Folded sheet", "after 60 steps.")
    app.press("As Text", "label")

    def is_in_view():
        row = app.box_of("Punch row 7, column 6", "label")
        below = app.box_of("Back and Opened", "label")
        return app.box_of("Steps", "label")[3] < row[1] < below[1] - 50
    wait_for("the last step to be in view", is_in_view)


def test_a_short_list_keeps_no_row_of_a_long_one(session):
    app = session.start()
    for count in (1000, 850, 250, 3):
        paste(app, f"32 32\n{count}\n" + "".join(
            f"P {1 + i // 32} {1 + i % 32}\n" for i in range(count)))
        app.wait_for_description("Folded sheet", f"after {count} steps.")
        last = [f"Punch row {1 + i // 32}, column {1 + i % 32}" for i in range(count - 3, count)]
        wait_for(f"the last rows of {count}", lambda: last == [
            node.get_name() for node in app.nodes()
            if node.get_role_name() == "label" and node.get_name().startswith("Punch row")][-3:])


def test_a_section_that_is_opened_comes_into_view(session):
    app = session.start()
    run("xdotool", "getactivewindow", "windowsize", "--sync", 730, 510)
    app.press("Back and Opened", "label")
    wait_for("the views to go", lambda: "Opened sheet" not in app.names())
    app.press("As Text", "label")
    wait_for("the text to be in view", lambda: app.box_of(
        "******\n" * 3 + "******")[3] < app.window_box()[3])


def test_cancelling_a_restore_keeps_the_draft(session):
    app = session.start()
    paste_slow_sheet(app)
    app.quit()
    for _ in range(2):
        app = session.start()
        app.find("Restoring Your Work")
        app.key("Escape")
        app.wait_for_text("will be back at the next start")
        app.quit()


def test_sections_open_and_are_remembered(session):
    app = session.start(environment={"GSETTINGS_BACKEND": "keyfile"})
    assert "Rows" not in app.names()
    app.press("As Text", "label")
    app.find("******\n" * 3 + "******")
    app.press("Paper", "label")
    assert has_state(app.find("Rows", "spin"), Atspi.StateType.SENSITIVE)
    app.quit()
    session.start(environment={"GSETTINGS_BACKEND": "keyfile"}).find("Rows", "spin")


def test_zoom_buttons(session):
    app = session.start()

    def width():
        left, _, right, _ = app.paper_box("Folded sheet")
        return right - left
    fitted = width()
    app.press("Zoom Out")
    wait_for("smaller paper", lambda: abs(width() - fitted / 1.5) < 4)
    app.press("Zoom to Fit")
    wait_for("fitted paper", lambda: width() == fitted)
    app.press("Zoom In")
    wait_for("larger paper", lambda: width() > 1.3 * fitted)


def test_a_dragged_file_lights_the_window(session):
    app = session.start()
    (session.home / "plan.txt").write_text("2 2\n0\n")
    left, top, right, bottom = app.window_box()
    right_edge = (right - 30, (top + bottom) // 2, right, (top + bottom) // 2 + 1)

    def is_lit():
        return any(blue > red + 100 for red, _, blue in app.screenshot(right_edge).getdata())
    assert not is_lit()
    with hover(app, "file", session.home / "plan.txt"):
        wait_for("the highlight", is_lit)
        app.release()
        wait_for("the highlight to go", lambda: not is_lit())


def test_only_a_page_with_a_ruler_has_advice_about_it(session):
    app = session.start()
    for page, has_ruler in (("alt+3", True), ("alt+1", False)):
        app.key(page, "ctrl+p")
        app.wait_for_window("Print Preview")
        app.wait_for_description("Preview", "mm")
        assert any("ruler" in name for name in app.names()) == has_ruler
        app.key("Escape")
        app.wait_for_window("Pleat")
        time.sleep(0.3)


def test_an_export_can_be_opened_from_its_toast(session):
    browser = MockBrowser(session.home, "application/pdf")
    app = session.start()
    app.export(session.home / "sheet.pdf")
    button = wait_for("the toast’s button", lambda: next(
        (node for node in app.nodes_and_toasts() if node.get_name() == "Open"), None))
    app.click(*within(app.box_of_node(button), 0.5, 0.5))
    assert browser.wait_for_file() == session.home / "sheet.pdf"


def test_copy_is_in_the_menu(session):
    app = session.start()
    app.key("F10")
    time.sleep(0.5)
    app.key("y")
    wait_for("the sheet as text", lambda: read_clipboard() == "******\n" * 4)
