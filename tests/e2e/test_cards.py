"""Decks, knitting cards and printing, on the real window."""

import re
import time
from xml.etree import ElementTree

from desktop import run, wait_for, within
from PIL import Image, ImageChops

IBM, KNITTING, REWARD = 1, 2, 6


def start_with(session, stock):
    app = session.start()
    app.key("alt+3")
    app.choose("Stock", stock)
    return app


def import_deck(session, app, cards):
    deck = session.home / "deck.txt"
    deck.write_text("".join(f"CARD {number} OF A DECK, {'PUNCHED ' * 7}\n"
                            for number in range(cards)))
    app.key("ctrl+i")
    app.choose_file("Import Cards", deck)
    app.wait_for_description("Card", "OF A DECK")


def fill_in(app, name, value):
    left, top, _, bottom = app.box_of(name, "spin button")
    app.click(left + 15, (top + bottom) / 2)
    app.key("ctrl+a")
    app.type(f"{value}\t")


def rasterise(pdf, page):
    run("pdftoppm", "-gray", "-singlefile", "-r", 254, "-f", page, pdf, pdf.with_suffix(""))
    return Image.open(pdf.with_suffix(".pgm")).copy()


def test_motif_is_repeated_and_cut(session):
    app = start_with(session, KNITTING)
    card = app.paper_box("Card")

    def place(row, stitch):
        return within(card, (19.25 + 4.5 * stitch) / 142, (12.5 + 5 * row) / 200)

    for row in (5, 0):
        app.carry(place(row, 0), place(row, 2))
        app.release()
        if row:
            app.wait_for_description("Card", "3 holes")
            app.key("ctrl+z")
    app.click(*place(1, 0))
    app.wait_for_description("Card", "4 holes")
    app.press("Repeat Motif")
    time.sleep(0.4)
    app.key("ctrl+a")
    app.type("4\t2\t40\n")
    app.wait_for_description("Card", "40 × 24, 480 holes")

    app.export(session.home / "card.svg", subject=2)
    svg = ElementTree.parse(session.home / "card.svg").getroot()
    holes = {(float(hole.get("cx")), float(hole.get("cy"))) for hole in svg if hole.get("r")}
    assert (svg.get("width"), svg.get("height")) == ("142mm", "220mm")
    assert ["".join("-x"[(19.25 + 4.5 * stitch, 12.5 + 5 * row) in holes] for stitch in range(24))
            for row in range(40)] == ["xxx-" * 6, "x---" * 6] * 20


def test_reward_card_fills_a_sheet_and_follows_the_paper(session):
    app = start_with(session, REWARD)
    app.press("Title")
    app.type("<b>Stars")
    app.key("ctrl+e")
    app.wait_for_window("Export")
    app.choose("Paper", 1)
    app.press("Export…")
    app.choose_file("Export to File", session.home / "stars.pdf")
    app.wait_for_window("Pleat")
    app.wait_for_text("88.9 × 50.8 mm")
    assert run("pdftotext", session.home / "stars.pdf", "-").count("<b>Stars") == 10


def test_print_to_file_matches_the_pdf(session):
    app = start_with(session, IBM)
    import_deck(session, app, 4)
    app.export(session.home / "exported.pdf")
    app.key("ctrl+p")
    app.wait_for_window("Print Preview")
    app.press("Print…")
    wait_for("the print dialog", lambda: app.title() == "Print")
    app.find("Print to File")  # newer GTK misreports its place
    app.click(*within(app.window_box(), 0.15, 0.19))
    app.key("alt+p")
    app.wait_for_window("Pleat")
    printed = wait_for("the printed file", lambda: next(session.home.rglob("cards.pdf"), None))
    wait_for("its two pages", lambda: re.search(r"Pages: +2\n", run("pdfinfo", printed)))
    for page in (1, 2):
        ours, theirs = rasterise(session.home / "exported.pdf", page), rasterise(printed, page)
        assert ours.getextrema() == (0, 255) and ours.size == theirs.size
        assert ImageChops.difference(ours, theirs).getextrema()[1] < 64


def test_sheets_and_strips_are_copied_too(session):
    app = session.start()
    for page, name in ((1, "sheet"), (2, "strip")):
        app.key(f"alt+{page}")
        app.export(session.home / f"one-{name}.pdf")
        app.key("ctrl+e")
        app.wait_for_window("Export")
        fill_in(app, "Copies of each", 3)
        app.press("Export…")
        app.choose_file("Export to File", session.home / f"three-{name}.pdf")
        app.wait_for_window("Pleat")
        one, three = (run("pdftotext", session.home / f"{count}-{name}.pdf", "-").split()
                      for count in ("one", "three"))
        assert one and sorted(three) == sorted(one * 3)


def test_formats_follow_the_subject(session):
    app = session.start()
    app.key("alt+2")
    for subject, ending, start in ((0, "fold", "{"), (1, "svg", "<?xml")):
        app.key("ctrl+e")
        app.wait_for_window("Export")
        app.choose("What", subject)
        app.choose("Format", 3)  # a curve has no FOLD file, so its list ends sooner
        app.press("Export…")
        app.choose_file("Export to File", session.home / ending)
        app.wait_for_window("Pleat")
        assert (session.home / ending).read_text().startswith(start)


def test_cancelled_export_leaves_no_file(session):
    app = start_with(session, IBM)
    import_deck(session, app, 2000)
    folder = session.home / "out"
    folder.mkdir()
    app.key("ctrl+e")
    app.wait_for_window("Export")
    fill_in(app, "Copies of each", 100)
    app.press("Export…")
    app.choose_file("Export to File", folder / "long.pdf")
    app.wait_for_window("Exporting")
    app.press("Cancel")
    wait_for("the export to stop", lambda: app.title() == "Export")
    app.key("Escape")
    app.wait_for_window("Pleat")
    assert list(folder.iterdir()) == []
