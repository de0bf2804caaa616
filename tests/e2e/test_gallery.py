"""The gallery of examples, and naming and adding sheets in the list of items."""

import time

from desktop import SOURCE, Atspi, has_state, run, set_clipboard, wait_for

EXAMPLES = SOURCE / "resources/examples"
MARKUP = '<b>&"'
FLAT = "******\n" * 4


def plan_of(name):
    """As it is copied from the window: without the comment in the first line."""
    return (EXAMPLES / name).read_text().partition("\n")[2]


def open_gallery(app):
    app.key("F10")
    time.sleep(0.5)
    app.key("g")
    app.wait_for_window("Gallery")


def wait_for_focus(app, name):
    node = app.find(name, "button")
    wait_for(f"the focus on {name}", lambda: has_state(node, Atspi.StateType.FOCUSED))


def shows(app, name):
    return name in app.names()


def share_of_colour(picture, is_wanted):
    pixels = list(picture.convert("RGB").getdata())
    return sum(is_wanted(*pixel) for pixel in pixels) / len(pixels)


def is_red(red, green, blue):
    return red > 150 and green < 100 and blue < 100


def start_renaming(app):
    app.press("Rename", "button")
    entry = app.find("Name", "text")
    wait_for("the focus in the entry", lambda: has_state(entry, Atspi.StateType.FOCUSED))


def test_a_model_opens_named_and_ready_to_play(session):
    app = session.start(checks_leaks=True)
    open_gallery(app)
    tile = app.box_of("Crane", "button")
    wait_for("a red crane", lambda: share_of_colour(app.screenshot(tile), is_red) > 0.08)
    app.press("Crane", "button")
    app.wait_for_window("Pleat")
    app.find("Crane", "label")
    app.wait_for_result(plan_of("crane.txt"))
    assert share_of_colour(app.screenshot(app.paper_box("Folded sheet")), is_red) > 0.2

    counter = app.find("Step 18 of 18", "label")
    app.key("space", "space")
    wait_for("it to start again", lambda: int(counter.get_name().split()[1]) < 18)
    app.key("ctrl+z")
    app.wait_for_result(FLAT)


def test_the_arrows_reach_every_shelf(session):
    app = session.start()
    open_gallery(app)
    wait_for_focus(app, "Crane")
    for key, name in [("Right", "Paper Plane"), ("Down", "Samurai Helmet"), ("Down", "Heart"),
                      ("Down", "Six-Pointed Snowflake"), ("Down", "Frost Fern"),
                      ("Down", "Punched Square"), ("Down", "Where the Biggest Fold Loses"),
                      ("Down", "A FORTRAN Deck"), ("Right", "Knitted Hearts"),
                      ("Tab", "A Reward Card")]:
        app.key(key)
        wait_for_focus(app, name)
    wait_for("it to be scrolled into view",
             lambda: app.box_of("A Reward Card", "button")[3] <= app.window_box()[3])
    app.key("Return")
    app.wait_for_description("Card", "★ Reading Star ★")


def test_it_fits_the_smallest_window_and_closes_with_escape(session):
    app = session.start()
    run("xdotool", "getactivewindow", "windowsize", "--sync", 730, 510)
    time.sleep(0.5)
    open_gallery(app)
    left, top, right, bottom = app.window_box()
    assert right - left <= 730 and bottom - top <= 510
    assert app.box_of("Cup", "button")[2] <= right
    app.key("Escape")
    app.wait_for_window("Pleat")
    assert "•" not in app.title()


def test_the_released_action(session):
    app = session.start()

    def activate(target):
        run("gdbus", "call", "--session", "--dest", "org.example.Pleat",
            "--object-path", "/org/example/Pleat/window/1",
            "--method", "org.gtk.Actions.Activate", "example", f"[<{target}>]", "{}")

    activate("(0, 0, 'missing.txt')")
    activate("(7, 0, 'sheets.txt')")
    activate("(1, 0, 'greedy.txt')")
    app.wait_for_text("Step 0 of 4")
    activate("(0, 0, 'envelope.txt')")
    app.find("Envelope", "label")
    app.wait_for_result(plan_of("envelope.txt"))


def test_naming_a_sheet(session):
    app = session.start(checks_leaks=True)
    start_renaming(app)
    app.type(f"  {MARKUP} \n")
    app.find(MARKUP, "label")

    start_renaming(app)
    app.type("Forgotten")
    app.key("Escape")
    start_renaming(app)
    app.key("Return")
    # Neither of those two was an edit, so one Undo takes the name away.
    app.key("ctrl+z")
    app.find("Sheets", "label")
    assert not shows(app, MARKUP)
    app.key("shift+ctrl+z")
    app.find(MARKUP, "label")


def test_a_pasted_name_becomes_one_line(session):
    app = session.start()
    set_clipboard("Two\nlines\f" + "é" * 300)
    start_renaming(app)
    app.key("ctrl+v")
    wait_for("the paste", lambda: Atspi.Text.get_character_count(app.find("Name", "text")))
    app.key("Return")
    app.find("Two lines " + "é" * 190, "label")


def test_adding_from_the_first_start_and_renaming_a_row(session):
    app = session.start()
    place = app.box_of("Add", "button")
    assert not shows(app, "Remove")
    app.press("Add", "button")
    app.find("Remove", "button")
    assert app.box_of("Add", "button")[0::2] == place[0::2]

    app.key("F2")
    app.find("Name", "text")
    time.sleep(0.3)
    app.type("Second\n")
    app.wait_for_text("Second")
    app.find("Sheets", "label")
    app.key("alt+2")
    app.find("Strips", "label")
    app.find("Add", "button")
    assert not shows(app, "Rename")
