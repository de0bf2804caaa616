"""The real window in other languages. tests/e2e/runner.py runs these."""

from desktop import wait_for, within
from harness import private_locale


def check_language(session, locale, canvas, step, strip, cards, export):
    app = session.start(environment=private_locale(locale))
    app.click(*within(app.paper_box(canvas), 0.86, 0.375))
    app.wait_for_text(step)
    app.wait_for_result("****#\n" * 4)
    app.key("alt+2")
    app.wait_for_text(strip)
    app.key("alt+3")
    app.wait_for_text(cards)
    app.key("ctrl+e")
    app.wait_for_window(export)
    app.key("Escape")
    app.wait_for_window("Pleat")


def test_german(session):
    check_language(session, "de_DE", "Gefaltetes Blatt", "Rechts 1 darüber",
                   "Minimum: 3 Faltungen", "3 × 4, 0 Löcher", "Exportieren")


def test_greek(session):
    check_language(session, "el_GR", "Διπλωμένο φύλλο", "Δεξιά 1, από πάνω",
                   "Ελάχιστο: 3 διπλώματα", "3 × 4, 0 τρύπες", "Εξαγωγή")


def shows_back(app, paper, across):
    red, _, blue = app.screenshot(paper).getpixel(
        (round((paper[2] - paper[0]) * across), round((paper[3] - paper[1]) * 0.3)))[:3]
    return blue > red


def test_paper_is_not_mirrored_from_right_to_left(session):
    # GTK turns round only for a program that is translated, so German stands in for Hebrew.
    app = session.start(environment={**private_locale("he_IL"), "LANGUAGE": "he:de"})
    assert app.box_of("Rückgängig", "button")[0] > app.box_of("Wiederholen", "button")[0], (
        "the window is not right-to-left: is GTK's Hebrew catalogue installed?")

    app.click(*within(app.paper_box("Gefaltetes Blatt"), 0.86, 0.375))
    app.wait_for_result("****#\n" * 4)
    paper = app.paper_box("Gefaltetes Blatt")
    assert shows_back(app, paper, 0.9) and not shows_back(app, paper, 0.1)

    app.key("alt+2")
    app.click(*within(app.paper_box("Offener Streifen"), 1 / 8, 0.6))
    app.wait_for_result("0,2,1,0\n")

    app.key("alt+3")
    app.click(*within(app.paper_box("Karte"), 0.2, 0.5))
    wait_for("a hole on the left", lambda: "|x|.|.|.|" in app.copied())
