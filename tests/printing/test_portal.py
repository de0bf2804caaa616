"""What the real window hands to the print portal, as it does in a Flatpak."""

import re
import subprocess

from desktop import PATIENCE, App, wait_for
from PIL import Image, ImageChops
from portal import CANCELLED, Portal

CARDS = 7  # three pages, the first two full


def output(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def start(session, **environment):
    """With a deck of IBM cards open. GTK leaves what it prints in the temporary folder."""
    deck = session.home / "deck.pleat"
    deck.write_text("[Pleat]\nVersion=1\n" + "".join(
        f"[Card {number}]\nStock=ibm\nSize=12 80\nHoles={'-' * number}x\n"
        for number in range(1, CARDS + 1)) + "[End]\n")
    app = session.start(deck, environment={
        "GDK_DEBUG": "portals", "GSETTINGS_BACKEND": "keyfile", "TMPDIR": str(session.home),
        **environment})
    app.wait_for_window("deck")
    app.key("alt+3")
    return app


def ask_to_print(app):
    app.key("ctrl+p")
    app.wait_for_window("Print Preview")
    app.press("Print…")


def print_deck(app, portal):
    before = len(portal.jobs)
    ask_to_print(app)
    wait_for("the job", lambda: len(portal.jobs) > before)
    app.wait_for_window("deck")
    return portal.jobs[-1]


def leave_preview(app):
    app.wait_for_window("Print Preview")
    app.key("Escape")
    app.wait_for_window("deck")


def pages_of(pdf):
    output("pdftoppm", "-gray", "-r", "100", pdf, pdf.with_suffix(""))
    return [Image.open(page).copy() for page in sorted(pdf.parent.glob(f"{pdf.stem}-*.pgm"))]


def exported_pages(session):
    output(App.cli, "card", session.home / "deck.pleat", "-o", session.home / "exported.pdf")
    pages = pages_of(session.home / "exported.pdf")
    assert len(pages) == 3 and all(page.getextrema()[0] < 100 for page in pages)
    return pages


def assert_same(printed, expected):
    assert [page.size for page in printed] == [page.size for page in expected]
    for ours, theirs in zip(printed, expected):
        assert ImageChops.difference(ours, theirs).getextrema()[1] < 64


def assert_failure_is_shown(app, cause):
    ask_to_print(app)
    app.wait_for_text("Could Not Print")
    app.wait_for_text("Export a PDF")
    app.wait_for_text(cause)
    assert not any(re.search("GDBus|Sent to", name) for name in app.names())
    app.key("Escape")
    leave_preview(app)


def test_no_orientation_cuts_a_card_off(session):
    with Portal(session.home) as portal:
        app = start(session)
        expected = exported_pages(session)
        for portal.orientation in "portrait", "landscape", "reverse_landscape":
            assert_same(pages_of(print_deck(app, portal)), expected)


def test_what_the_printer_will_do_is_not_done_twice(session):
    choices = {"n-copies": "3", "collate": "true", "reverse": "true", "page-set": "odd",
               "number-up": "2"}
    with Portal(session.home, choices) as portal:
        assert_same(pages_of(print_deck(start(session), portal)), exported_pages(session))


def test_a_range_of_pages_is_still_picked(session):
    choices = {"n-copies": "2", "print-pages": "ranges", "page-ranges": "1-2"}
    with Portal(session.home, choices) as portal:
        assert_same(pages_of(print_deck(start(session), portal)), exported_pages(session)[1:])


def test_a_file_has_no_printer_to_make_its_copies(session):
    choices = {"printer": "Print to File", "output-uri": (session.home / "out.pdf").as_uri(),
               "output-file-format": "pdf", "n-copies": "2", "collate": "true"}
    with Portal(session.home, choices) as portal:
        assert_same(pages_of(print_deck(start(session), portal)), exported_pages(session) * 2)


def test_printer_is_remembered_but_not_the_copies(session):
    with Portal(session.home, {"printer": "Büro 2", "n-copies": "30"}) as portal:
        app = start(session)
        print_deck(app, portal)
        app.quit()
        print_deck(start(session), portal)
        assert [offer.get("printer") for offer in portal.offers] == [None, "Büro 2"]
        assert "n-copies" not in portal.offers[1]


def test_cancelling_is_no_failure(session):
    with Portal(session.home, answer=CANCELLED) as portal:
        app = start(session)
        ask_to_print(app)
        wait_for("the dialog", lambda: portal.offers)
        leave_preview(app)
        assert not portal.jobs


def test_job_outlasts_its_window(session):
    with Portal(session.home) as portal:
        app = start(session)
        portal.may_answer.clear()
        ask_to_print(app)
        wait_for("the dialog", lambda: portal.offers)
        leave_preview(app)
        app.key("ctrl+q")
        wait_for("the window to go", lambda: not any(app.nodes()))
        portal.may_answer.set()
        assert app.process.wait(PATIENCE) == 0 and not app.complaints(), app.complaints()
        assert_same(pages_of(portal.jobs[0]), exported_pages(session))


def test_portal_without_printing_gives_a_message(session):
    with Portal(session.home, can_print=False):
        assert_failure_is_shown(start(session), "print service")


def test_portal_that_forbids_printing_gives_its_reason(session):
    with Portal(session.home, refuses="PreparePrint"):
        assert_failure_is_shown(start(session), "Printing disabled")


def test_job_that_is_refused_is_not_called_sent(session):
    with Portal(session.home, refuses="Print"):
        app = start(session, G_DEBUG="fatal-criticals")  # GTK logs the refusal as a warning
        assert_failure_is_shown(app, "Printing disabled")
        app.kill()
