"""Practice, its worksheets and presenting, on the real window."""

import re
import time

from desktop import Atspi, has_state, run, wait_for
from test_cards import fill_in


def open_practice(session, app=None):
    app = app or session.start()
    app.key("alt+r")
    app.wait_for_window("Practice")
    return app


def read_steps(app):
    return app.find("Question", "image").get_description()


def find_answer(session, app):
    """Of a question of level 1, by folding its steps with the command."""
    steps = re.findall(r"(Left|Right|Top|Bottom) over (\d)|Punch row (\d), column (\d)",
                       read_steps(app))
    lines = [f"{side[0]}O {far}" if side else f"P {row} {column}"
             for side, far, row, column in steps]
    (session.home / "question").write_text("\n".join(["4 4", str(len(lines)), *lines]))
    holes = run(app.cli, "sheet", "--holes", session.home / "question").split("\n")[:-1]
    right = "".join("Row {}, column {}. ".format(*hole.split()) for hole in holes)
    [letter] = wait_for("the right choice", lambda: [
        node.get_name()[0] for node in app.nodes() if node.get_description() == right])
    return letter.lower()


def miss(session, app):
    app.key("b" if find_answer(session, app) == "a" else "a")


def test_miss_is_explained_kept_and_asked_again(session):
    app = open_practice(session)
    assert not has_state(app.find("A", "button"), Atspi.StateType.FOCUSED)
    missed = read_steps(app)
    miss(session, app)
    app.wait_for_text("Not quite")
    app.wait_for_text("You ")
    app.key(*["space"] * missed.count("over"))
    app.wait_for_text("From the start")
    app.press("Open in the Sheet Page")
    app.wait_for_window("Pleat")
    app.wait_for_text(missed.split(".")[0])
    open_practice(session, app).wait_for_text("0 of 1 right")
    app.key("Escape")
    app.wait_for_window("Pleat")
    app.quit()

    app = open_practice(session)
    app.key(find_answer(session, app), "Return")
    app.wait_for_text("You missed this one before")
    assert read_steps(app) == missed
    app.press("Progress")
    app.wait_for_description("Chart", "Level 1: 1 of 2 right")
    app.wait_for_text("1 missed question")
    app.press("Clear…")
    app.wait_for_text("gone for good")
    app.key("Return")
    app.wait_for_text("Each day that you practise")
    assert "Missed" not in (session.home / ".local/state/pleat/progress").read_text()
    app.key("Escape")
    app.wait_for_window("Practice")
    app.key("Escape")
    app.wait_for_window("Pleat")


def test_timed_test_shows_results_only_at_the_end(session):
    app = open_practice(session)
    app.key("alt+t")
    time.sleep(0.4)
    app.key("ctrl+a", "3", "Return")
    app.wait_for_text("0 of 3 answered")
    app.wait_for_text("9:5")
    app.key("m", "Return")
    app.wait_for_text("1⚑")
    app.key(find_answer(session, app), "Return")
    app.wait_for_text("1 of 3 answered")
    miss(session, app)
    app.wait_for_text("2 of 3 answered")
    assert not re.search("✓|✗|Not quite|Open the", " ".join(app.names()))
    app.key("Escape")
    app.wait_for_text("1 question has no answer yet")
    app.key("Return")
    app.wait_for_text("1 of 3 right")
    app.wait_for_text("Not answered: it is")
    app.press("3✗", "button")
    app.wait_for_text("Not quite")
    app.key("Escape")
    app.wait_for_window("Pleat")


def test_pictures_grow_with_the_window(session):
    app = open_practice(session)
    left, _, right, _ = app.box_of("A", "button")
    run("xdotool", "getactivewindow", "windowsize", 1380, 860)
    wait_for("wider choices", lambda: (
        (box := app.box_of("A", "button"))[2] - box[0] > 1.3 * (right - left)))
    app.key("Escape")
    app.wait_for_window("Pleat")


def export(session, app, name):
    app.press("Export…")
    app.choose_file("Export to File", session.home / name)
    wait_for(name, (session.home / name).exists)
    app.wait_for_window("Worksheet")
    return run("pdftotext", session.home / name, "-")


def test_worksheet_takes_own_sheets_and_says_when_it_is_used(session):
    app = session.start()
    app.key("alt+s")
    app.type("RO 2\nP 1 3\n")
    open_practice(session, app).key("alt+w")
    app.wait_for_window("Worksheet")
    app.press("Start with my sheets", "label")
    app.wait_for_text("1 of 1 used.")
    preview = app.box_of("Preview", "image")
    before = app.screenshot(preview).tobytes()
    app.press("Swap")
    wait_for("another question", lambda: app.screenshot(preview).tobytes() != before)
    fill_in(app, "Copies of each", 3)
    text = export(session, app, "first.pdf")
    assert (text.count("Name:"), text.count("Answer Key")) == (6, 1)
    app.wait_for_text("have been printed or exported")
    app.choose("What", 2)
    key = export(session, app, "key.pdf")
    assert text.endswith(key) and "Name:" not in key
    app.press("New Ones")
    assert export(session, app, "second.pdf") != key
    app.press("Close", "label")
    app.wait_for_window("Practice")
    app.key("Escape")
    app.wait_for_window("Pleat")


def test_presenting_hides_the_answer(session):
    app = session.start()
    app.key("alt+x")
    app.find("Result of the cuts", "image")
    app.key("F11")
    wait_for("the whole screen", lambda: app.window_box() == (0, 0, 1400, 900))
    assert not {"Opened sheet", "Result of the cuts", "Main Menu"} & set(app.names())
    app.key("Escape")
    app.find("Opened sheet", "image")
    app.find("Result of the cuts", "image")
