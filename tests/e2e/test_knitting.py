"""Designing a knitting card, on the real window."""

import time

from desktop import read_clipboard, run, set_clipboard, wait_for, within
from PIL import ImageChops

KNIT24 = 2


def start(session):
    """Also gives the place of a row, from the top, and a stitch on the 36-row card."""
    app = session.start()
    app.key("alt+3")
    app.choose("Stock", KNIT24)
    app.find("Fabric", "image")
    card = app.paper_box("Card")
    return app, lambda row, stitch: within(card, (19.25 + 4.5 * stitch) / 142,
                                           (12.5 + 5 * row) / 200)


def drag(app, start_at, end_at):
    app.carry(start_at, end_at)
    app.release()


def test_part_is_moved_copied_flipped_and_cleared(session):
    app, place = start(session)
    drag(app, place(0, 0), place(0, 2))
    app.click(*place(1, 0))
    app.wait_for_text("Row 35, stitch 1")
    app.press("Select", "button")
    drag(app, place(0, 0), place(1, 2))
    app.wait_for_text("2 × 3 selected")
    drag(app, place(0, 1), place(1, 2))
    run("xdotool", "keydown", "ctrl")
    drag(app, place(1, 2), place(1, 6))
    run("xdotool", "keyup", "ctrl")
    app.press("Flip Upside Down")
    app.key("ctrl+c")
    wait_for("the part", lambda: read_clipboard().split() == ["x--", "xxx"])
    app.click(*place(0, 9))
    app.key("ctrl+v")
    app.wait_for_description("Card", "12 holes")
    app.press("Mirror")
    app.click(*place(1, 1))
    app.key("Delete", "Escape")
    app.wait_for_description("Card", "11 holes")
    assert [row[:12] for row in app.read_result().split()[:4]] == [
        "-----------x", "--xx-x---xxx", "-x---xxx----", "------------"]


def test_fabric_follows_the_hand_and_marks_floats(session):
    app, place = start(session)
    app.wait_for_description("Fabric", "No floats over 7")
    fabric = app.box_of("Fabric", "image")
    before = app.screenshot(fabric)
    app.carry(place(30, 0), place(30, 8))
    app.wait_for_description("Fabric", "2 floats over 7")
    wait_for("the fabric to change before the button is up",
             lambda: ImageChops.difference(before, app.screenshot(fabric)).getbbox())
    app.release()
    app.press("Floats")
    time.sleep(0.4)
    app.key("ctrl+a")
    app.type("9\n")
    app.wait_for_description("Fabric", "1 float over 9")
    app.key("Escape")


def test_breaks_are_pointed_out(session):
    app, place = start(session)
    app.click(*place(0, 0))
    app.press("Repeat Motif")
    time.sleep(0.4)
    app.key("ctrl+a")
    app.type("5\t5\t36\t")
    app.wait_for_text("a width of 6 would not")
    app.key("Return")
    app.wait_for_description("Card", "40 holes")
    app.wait_for_text("with 40 rows it would not")


def test_card_is_named(session):
    app, place = start(session)
    app.click(*place(0, 0))
    set_clipboard("x,,\r\n,x,\r\n")
    app.key("ctrl+v")
    app.wait_for_description("Card", "2 × 24, 16 holes")
    app.press("Rename")
    time.sleep(0.4)
    app.type("<b>Twill\n")
    app.wait_for_description("Card", "<b>Twill")
    app.find("<b>Twill", "label")
