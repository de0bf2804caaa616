"""The main job of each page, by pointer."""

from desktop import run, wait_for, within
from PIL import Image

FLAT = "******\n" * 4


def test_click_folds_and_undo_takes_it_back(session):
    app = session.start(animated=True, checks_leaks=True)
    app.click(*within(app.paper_box("Folded sheet"), 0.42, 0.79), button=3)
    app.click(*within(app.paper_box("Folded sheet"), 0.86, 0.5))
    app.wait_for_result("****#\n****#\n*****\n")
    app.wait_for_text("Bottom under 1")
    app.key("ctrl+z", "ctrl+z")
    app.wait_for_result(FLAT)
    app.key("shift+ctrl+z")
    app.wait_for_result("******\n" * 3)


def test_drag_folds_and_escape_cancels(session):
    app = session.start(checks_leaks=True)
    paper = app.paper_box("Folded sheet")
    app.carry(within(paper, 0, 0.5), within(paper, 0.66, 0.5))
    app.key("Escape")
    app.release()
    app.wait_for_result(FLAT)
    app.carry(within(paper, 0, 0.5), within(paper, 0.66, 0.5))
    app.release()
    app.wait_for_result("##**\n" * 4)


def test_typed_steps(session):
    app = session.start()
    app.key("alt+s")
    app.type("RO 7\n")
    app.wait_for_text("Cannot fold 7 from the right: the paper is 6 wide")
    app.key("ctrl+a")
    app.type("lu5\nto1\n")
    app.key("ctrl+z", "alt+1")
    app.wait_for_result("*####\n" * 4)
    app.export(session.home / "sheet.pdf")
    assert "LU5" in run("pdftotext", session.home / "sheet.pdf", "-").replace(" ", "")


def test_strip_is_solved_at_each_edit(session):
    app = session.start()
    app.key("alt+2")
    app.wait_for_text("3,1,0")
    app.click(*within(app.paper_box("Open strip"), 1 / 8, 0.6))
    app.wait_for_text("Crease 0: left under")
    app.wait_for_result("0,2,1,0\n")
    app.key("space")
    app.wait_for_text("Step 4 of 4")
    app.key("alt+c")
    app.type("uuuuddux")
    app.wait_for_text("Expected U or D at column 8")
    app.wait_for_text("Fewest possible: 4 folds")
    app.key("ctrl+z", "alt+2")
    app.wait_for_result("0,2,1,0\n")
    app.export(session.home / "strip.png")
    assert Image.open(session.home / "strip.png").width > 2000


def test_typing_keeps_a_strip_too_long_for_the_entry(session):
    app = session.start(checks_leaks=True)
    app.key("alt+2", "alt+a")
    app.click(*within(app.box_of("Times in half", "spin button"), 0.2, 0.6))
    app.key("ctrl+a")
    app.type("11\n")
    app.key("alt+d", "alt+s", "alt+c")
    app.wait_for_text("Fewest possible: 11 folds")
    app.type("UUD")
    app.wait_for_text("Fewest possible: 2 folds")
    app.press("Remove")
    app.wait_for_text("Fewest possible: 11 folds")


def test_scrubbing_shows_the_flap_in_the_air(session):
    app = session.start()
    app.key("alt+2")
    app.wait_for_text("Step 0 of 3")
    app.hold(*within(app.box_of("Timeline"), 0.19, 0.5))
    _, top, _, bottom = app.paper_box("Strip from the side", move_away=False)
    assert bottom - top > 200
    app.release()


def test_punch_and_export(session):
    app = session.start()
    app.key("alt+3")
    card = app.paper_box("Card")
    app.carry(within(card, 0.2, 0.5), within(card, 0.6, 0.5))
    app.release()
    app.click(*within(card, 0.4, 0.5))
    wait_for("the holes", lambda: "|x|.|x|.|" in app.copied())
    app.key("ctrl+z", "ctrl+z")
    wait_for("no holes", lambda: "x" not in app.copied())
    app.key("shift+ctrl+z")

    app.export(session.home / "card.png")
    picture = Image.open(session.home / "card.png").convert("L")
    assert picture.size == (591, 472)
    assert [picture.getpixel((x, 246)) < 50 for x in (128, 246, 364, 482)] == [1, 1, 1, 0]

    app.press("Add")
    app.wait_for_text("3 × 4, 0 holes")
    app.export(session.home / "cards.pdf")
    assert run("pdfinfo", session.home / "cards.pdf").count("Pleat") == 1


def test_shortcuts_and_about_open_quietly(session):
    app = session.start()
    app.key("ctrl+question")
    wait_for("a second window", lambda: "Untitled" not in app.title())
    app.wait_for_text("Ctrl")
    app.key("Escape")
    app.wait_for_window("Untitled")
    app.key("F10")
    app.find_menu_item("About Pleat")
    app.key("b")
    app.wait_for_text(run(app.cli, "--version").split()[1])
    app.key("Escape")
    app.wait_for_window("Untitled")
