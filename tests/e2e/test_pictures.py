"""Pictures and copied cards on their way into the real window."""

import subprocess

from desktop import ask, run, set_clipboard, wait_for
from PIL import Image, ImageDraw
from test_cards import KNITTING, fill_in, start_with

DIALOG = "Picture to Stitches"
MOTIF = ["xx----", "x--x--", "--xxx-", "x----x"]
CARD = "".join(row * 4 + "\n" for row in MOTIF)


def save_chart(path, side, lines=None):
    picture = Image.new("L", (len(MOTIF[0]) * side, len(MOTIF) * side))
    pen = ImageDraw.Draw(picture)
    for row, marks in enumerate(MOTIF):
        for column, mark in enumerate(marks):
            x, y = column * side, row * side
            pen.rectangle((x, y, x + side, y + side), 0 if mark == "x" else 255, lines)
    picture.save(path)
    return path


def copy_picture(path):
    subprocess.run(["xclip", "-selection", "clipboard", "-t", "image/png", path], check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_for("the picture to be offered", lambda: "image/png" in ask(
        "xclip", "-selection", "clipboard", "-o", "-t", "TARGETS"))


def copied_document(app):
    app.read_result()
    return run("xclip", "-selection", "clipboard", "-o", "-t", "application/x-pleat-cards")


def open_cards(session, *cards):
    path = session.home / "cards.pleat"
    path.write_text("[Pleat]\nVersion=1\n" + "".join(
        f"[Card {number}]\n{card}\n" for number, card in enumerate(cards, 1)) + "[End]\n")
    app = session.start(path)
    app.wait_for_window("cards")
    app.key("alt+3")
    return app


def test_small_picture_makes_a_knitting_card(session):
    app = session.start()
    app.key("alt+3")
    copy_picture(save_chart(session.home / "chart.png", 1))
    app.key("ctrl+v")
    app.wait_for_text("Added 1 card")
    app.wait_for_result(CARD)


def test_enlarged_chart_is_offered_at_its_size(session):
    app = start_with(session, KNITTING)
    app.key("ctrl+i")
    app.choose_file("Import Cards", save_chart(session.home / "chart.jpg", 20, 160))
    app.wait_for_window(DIALOG)
    app.wait_for_text("6 stitches wide and 4 high")
    app.key("Return")
    app.wait_for_text("Added 1 card")
    app.wait_for_result(CARD)


def test_dialog_agrees_with_the_command(session):
    path = session.home / "shades.png"
    Image.radial_gradient("L").crop((0, 0, 200, 100)).save(path)
    app = start_with(session, KNITTING)
    copy_picture(path)
    app.key("ctrl+v")
    app.wait_for_window(DIALOG)
    app.wait_for_text("12 rows")
    fill_in(app, "Stitches wide", 10)
    app.wait_for_text("5 rows")
    app.wait_for_text("does not divide 24")
    fill_in(app, "Threshold, %", 70)
    app.key("alt+i")
    expected = run(app.cli, "card", "--stock", "knit24", "--width", 10, "--threshold", 70,
                   "--invert", path)
    app.wait_for_description("Stitches", f"{expected.count('x')} holes")
    app.press("Add Card")
    app.wait_for_text("Added 1 card")
    app.wait_for_result(expected)


def test_pasted_cards_keep_the_settings(session):
    app = open_cards(session, "Stock=knit24\nSize=36 24\nMachine=silver-reed\nColour=pink")
    set_clipboard("\n".join(MOTIF))
    app.key("ctrl+v")
    app.wait_for_result(CARD)
    copy_picture(save_chart(session.home / "chart.png", 1))
    app.key("ctrl+v")
    app.wait_for_result(CARD + "\n" + CARD)
    document = copied_document(app)
    assert document.count("Machine=silver-reed") == document.count("Colour=pink") == 2


def test_copied_cards_paste_as_they_were(session):
    app = open_cards(session, "Stock=knit24\nSize=2 24\nColour=pink", "Stock=knit24\nSize=3 24",
                     "Stock=grid\nSize=2 3")

    def read_cards():
        groups = copied_document(app).split("[")
        return [group.split("]")[1] for group in groups if group.startswith("Card")]

    cards = read_cards()
    app.key("ctrl+v")
    app.wait_for_text("Added 3 cards")
    assert read_cards() == cards * 2
