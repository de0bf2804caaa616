"""Typing and importing decks, and reward cards for a class, on the real window."""

import time

from desktop import run, set_clipboard, wait_for
from test_cards import IBM, REWARD, fill_in, start_with


def saved_text(session, app):
    path = session.home / f"deck-{time.monotonic_ns()}.txt"
    app.press("Save as Text…")
    app.choose_file("Save as Text", path)
    app.wait_for_text(f"Saved “{path.name}”")
    return path.read_text().splitlines()


def saved_cards(session, app):
    """The keys of each card, as the document stores them."""
    path = session.home / "cards.pleat"
    app.key("ctrl+s")
    app.choose_file("Save", path)
    wait_for("the document", path.exists)
    return [dict(line.split("=", 1) for line in group.splitlines() if "=" in line)
            for group in path.read_text().split("[Card ")[1:]]


def test_keys_go_to_the_card(session):
    app = start_with(session, IBM)
    app.type("  print *, 1\nZo")
    app.key("dead_diaeresis", "e", "Tab")
    app.wait_for_text("Column 9.")
    app.type("{")
    app.wait_for_text("The IBM 029 code has no “{”, but EBCDIC has")
    app.key("Home")
    left, _, right, bottom = app.paper_box("Card")  # its top is the cursor's badge
    inch = (right - left) / 7.375
    for row in (0, 1):
        app.click(left + (0.251 + 0.087 * 4) * inch, bottom - (12 - row) * inch / 4)
    app.wait_for_text("Column 5: the holes 12-11 spell no character")
    app.key("Home", "Insert")
    app.type("ab")
    app.key("BackSpace", "End", "Return", "BackSpace", "Prior", "Home", "Delete")
    app.key("Down", "Return", "Escape")  # the ring punches row 12, which makes "&"
    assert saved_text(session, app) == ["&PRINT *, 1", "~raw440010012010402000006000"]


def test_pasted_lines_are_numbered_moved_and_sorted(session):
    app = start_with(session, IBM)
    set_clipboard("René\nB\nC\n")
    app.key("ctrl+v")
    app.wait_for_description("Card", "RENE")
    set_clipboard("é")
    app.key("Right", "ctrl+v")
    app.wait_for_text("Column 3:")
    app.press("Number")
    time.sleep(0.4)
    app.type("id\n")
    app.wait_for_description("Card", "ID000010")
    app.press("Move Down")
    app.key("alt+3", "Insert")
    app.type("x")
    numbers = [line[:1] + line[72:] for line in saved_text(session, app)]
    assert numbers == ["BID000020", "XID000010", "CID000030"]
    app.press("Sort")
    app.wait_for_text("Sorted 3 cards")
    assert [line[0] for line in saved_text(session, app)] == ["X", "B", "C"]


def test_several_cards_are_changed_together(session):
    app = start_with(session, IBM)
    app.type("A\nB\nC\nD\nE\n")
    app.export(session.home / "deck.pdf")
    assert run("pdftotext", session.home / "deck.pdf", "-").count("IBM") == 5
    app.press("B", "label")
    run("xdotool", "keydown", "ctrl")
    app.press("D", "label")
    run("xdotool", "keyup", "ctrl")
    app.press("Move Up")
    app.press("Details", "label")
    app.choose("Colour", 2)
    app.press("E", "label")
    app.key("shift+Down", "Delete")
    assert [card.get("Colour") for card in saved_cards(session, app)] == ["pink", None] * 2
    assert saved_text(session, app) == ["B", "A", "D", "C"]


def test_import_asks_for_the_code(session):
    app = start_with(session, IBM)
    deck = session.home / "sum.txt"
    deck.write_text("END\nX=1\n")
    app.key("ctrl+i")
    app.choose_file("Import Cards", deck)
    app.wait_for_window("Choose the Deck’s Code")
    app.wait_for_text("card 2 of 2")
    app.press("IBM 026")
    app.wait_for_description("Preview", "IBM 026")
    app.press("Add Cards")
    app.wait_for_window("Pleat")
    app.key("Next", "Right")
    app.wait_for_text("Column 2: “=” is 3-8")
    app.export(session.home / "deck.crd", subject=4)
    assert run(app.cli, "card", "--stock=ibm", "--deck", session.home / "deck.crd") == "END\nX#1\n"


def test_records_are_confirmed_on_any_card(session):
    app = session.start()
    app.key("alt+3")
    (session.home / "records").write_bytes("Hi 50".ljust(80).encode("cp037"))
    app.key("ctrl+i")
    app.choose_file("Import Cards", session.home / "records")
    app.wait_for_text("Read as EBCDIC records")
    app.key("Return")
    app.wait_for_description("Card", "Hi 50")


def test_a_card_for_each_name(session):
    app = start_with(session, REWARD)
    assert "Invert" not in app.names()
    fill_in(app, "Spots", 21)
    set_clipboard("Zoë\t3b\n<b>Bo\t3b\n")
    app.key("alt+3", "ctrl+v")
    app.wait_for_text("Added 2 cards")
    app.press("Title")
    app.type("Stars")
    app.press("Cards for a Class")
    time.sleep(0.4)
    app.type("7")
    app.press("Make the Cards")
    app.wait_for_text("Added 1 card")
    assert [(card["Name"], card["Title"], card["Size"]) for card in saved_cards(session, app)] == [
        (name, "Stars", "1 21") for name in ("Zoë", "<b>Bo", "7")]
    app.key("ctrl+e")
    app.wait_for_window("Export")
    app.press("Perforated sheet", "label")
    fill_in(app, "First free place", 9)
    app.press("Export…")
    app.choose_file("Export to File", session.home / "class.pdf")
    app.wait_for_window("Pleat")
    pages = run("pdftotext", session.home / "class.pdf", "-").split("\f")
    assert [page.count("Stars") for page in pages] == [2, 1, 0]
