"""What the export dialog offers and remembers, on the real window."""

import re
from xml.etree import ElementTree

from desktop import BUILD, run, within
from PIL import Image

KEPT_SETTINGS = {"GSETTINGS_BACKEND": "keyfile"}
CUTTER = "This card, for a cutter"


def open_export(app, subject, keys="ctrl+e", title="Export"):
    """The row's subtitle names the subject that it starts with."""
    app.key(keys)
    app.wait_for_window(title)
    app.find(subject)


def close_dialog(app):
    app.key("Escape")
    app.wait_for_window("Pleat")


def export_as_suggested(session, app, name):
    app.press("Export…")
    app.wait_for_window("Export to File")
    app.key("Return")
    app.wait_for_text(f"Exported “{name}”")
    app.wait_for_window("Pleat")
    return next(session.home.rglob(name))


def save_as(session, app, name):
    app.key("ctrl+s")
    app.choose_file("Save", session.home / name)
    app.wait_for_text(f"Saved “{name}”")


def start_knitting(session):
    app = session.start()
    app.key("alt+3")
    app.choose("Stock", 2)
    return app


def test_choices_outlast_a_restart_and_name_follows_the_document(session):
    app = session.start(environment=KEPT_SETTINGS)
    save_as(session, app, "Snow.pleat")
    open_export(app, "Folded sheet")
    export_as_suggested(session, app, "Snow.pdf")
    open_export(app, "Folded sheet")
    app.choose("What", 1)
    app.choose("Format", 1)
    export_as_suggested(session, app, "Snow-creases.png").unlink()
    open_export(app, "Folded sheet", "ctrl+p", "Print Preview")
    app.choose("What", 2)
    close_dialog(app)
    app.key("alt+2")
    open_export(app, "Strip from the side")
    close_dialog(app)
    app.key("alt+1")
    app.quit()

    app = session.start(session.home / "Snow.pleat", environment=KEPT_SETTINGS)
    open_export(app, "Crease pattern")
    assert Image.open(export_as_suggested(session, app, "Snow-creases.png")).format == "PNG"


def test_unusable_memory_gives_way(session):
    app_id = next((BUILD / "resources").glob("*.gschema.xml")).name.removesuffix(".gschema.xml")
    keyfile = session.home / ".config/glib-2.0/settings/keyfile"
    keyfile.parent.mkdir(parents=True)
    keyfile.write_text(f"[{app_id.replace('.', '/')}]\npaper='letter'\n"
                       "export-subjects={'sheet': 'template', 'strip': '7', 'cards': 'motif'}\n"
                       "export-formats={'strip.pdf': 'doc', 'cards.pdf': '.fold'}\n")
    app = session.start(environment=KEPT_SETTINGS)
    for page, subject, name in ((1, "Folded sheet", "sheet.pdf"),
                                (2, "Strip from the side", "strip.pdf"),
                                (3, "Every card", "cards.pdf")):
        app.key(f"alt+{page}")
        open_export(app, subject)
        assert "(letter)" in run("pdfinfo", export_as_suggested(session, app, name))


def test_paper_row_sets_the_page_size(session):
    app = session.start()
    app.key("alt+3")
    for place, shown, points in ((1, "215.9 × 279.4 mm", (612, 792)),
                                 (2, "50 × 40 mm", (142, 113)),
                                 (0, "210 × 297 mm", (595, 842))):
        open_export(app, "Every card")
        app.choose("Paper", place)
        app.wait_for_text(shown)
        assert ("Scale, %" in app.names()) == (place != 2)
        pdf = export_as_suggested(session, app, "cards.pdf")
        size = re.search(r"Page size: +([\d.]+) x ([\d.]+)", run("pdfinfo", pdf)).groups()
        assert tuple(round(float(side)) for side in size) == points
        pdf.unlink()


def test_series_is_named_after_the_document(session):
    app = session.start()
    app.key("alt+3")
    app.press("Add")
    save_as(session, app, "Snow v1.2.pleat")
    folder = session.home / "out"
    folder.mkdir()
    open_export(app, "Every card")
    app.choose("Format", 2)
    app.press("Export…")
    app.choose_file("Export to Folder", folder)
    app.wait_for_text("Exported 2 files")
    assert sorted(path.name for path in folder.iterdir()) == ["Snow v1.2-1.svg", "Snow v1.2-2.svg"]


def test_cutter_switches_and_pixels(session):
    app = start_knitting(session)
    app.click(*within(app.paper_box("Card"), 19.25 / 142, 12.5 / 200))
    app.wait_for_description("Card", "1 hole")
    open_export(app, "Every card")
    assert not any(name.startswith("Pilot") for name in app.names())
    app.choose("What", 2)
    app.key("alt+o", "alt+h")
    for _ in range(2):
        path = export_as_suggested(session, app, "card-cuts.svg")
        assert [(shape.get("cx"), shape.get("cy"), shape.get("r"))
                for shape in ElementTree.parse(path).getroot()] == [("19.25", "12.5", "0.5")]
        path.unlink()
        open_export(app, CUTTER)

    app.choose("What", 4)
    app.wait_for_text("24 × 36 pixels")
    assert "Dots per inch" not in app.names()
    picture = Image.open(export_as_suggested(session, app, "motif.png")).convert("L")
    assert (picture.size, picture.tobytes()) == ((24, 36), b"\0" + b"\xff" * (24 * 36 - 1))
