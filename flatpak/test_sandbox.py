"""The installed Flatpak, used as a person would. Files are read back on the host."""

import configparser
import subprocess
from pathlib import Path

from desktop import PATIENCE, ask, run, wait_for, within
from mock_browser import MockBrowser
from PIL import Image
from test_pictures import CARD as CHART_AS_CARD, save_chart

APP = "org.example.Pleat"
CARDS = "2\n2 3\n3 4\n"


def start(session, *options):
    # Newer GTK turns OpenGL off by another variable, and complains of the old one.
    return session.start(environment={"GDK_DEBUG": "", "GDK_DISABLE": "gl,vulkan"},
                         command=("flatpak", "run", "--die-with-parent", *options, APP))


def activate(app, name):
    """GTK 4.18 reports the place of a small button too roughly for a click."""
    assert app.find(name, "button").do_action(0)


def start_with_a_punched_card(session):
    app = start(session)
    app.find("Folded sheet")
    app.key("alt+3")
    # The card is centred. On newer GTK, paper_box would take the focus ring for paper.
    app.click(*within(app.box_of("Card", "image"), 0.46, 0.48))
    wait_for("the hole", lambda: "|.|x|.|.|" in app.copied())
    return app


def start_with_two_cards(session):
    app = start_with_a_punched_card(session)
    activate(app, "Add")
    app.wait_for_text("3 × 4, 0 holes")
    return app


def choose_in_portal(app, title, path):
    app.wait_for_window(title)
    owner = run("xprop", "-id", run("xdotool", "getactivewindow").strip(), "WM_CLASS")
    assert "xdg-desktop-portal" in owner, owner
    if path.is_dir():
        app.key("alt+Home")  # the chooser starts in Recent, where it accepts no typed folder
    app.choose_file(title, path)


def export(app, title, path, format_row=0, dpi=None):
    app.key("ctrl+e")
    app.wait_for_window("Export")
    if format_row:
        app.choose("Format", format_row)
    if dpi:
        assert app.find("Dots per inch", "spin button").set_current_value(dpi)
    activate(app, "Export…")
    choose_in_portal(app, title, path)
    app.wait_for_window("Pleat")


def empty_folder(session):
    folder = session.home / "out"
    folder.mkdir()
    return folder


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def has_hole(path):
    picture = Image.open(path).convert("L")
    assert picture.size == (591, 472)
    return picture.getpixel((246, 246)) < 50


def count_windows():
    """By their titles, since a window in a sandbox gives a process number of the sandbox."""
    return len(ask("xdotool", "search", "--onlyvisible", "--name", ". Pleat$").split())


def flatpak_run(session, *words):
    return subprocess.run(["flatpak", "run", *words], cwd=session.home, capture_output=True,
                          stdin=subprocess.DEVNULL, text=True, timeout=PATIENCE)


def test_only_the_display_is_permitted(session):
    permissions = configparser.ConfigParser()
    permissions.read_string(run("flatpak", "info", "--show-permissions", APP))
    assert permissions.sections() == ["Context"]
    granted = {name for names in permissions["Context"].values() for name in names.split(";")}
    assert granted - {"", "x11"} == {"wayland", "fallback-x11", "ipc", "dri"}, granted


def test_the_desktop_gets_a_launcher_and_an_icon(session):
    share = Path(run("flatpak", "info", "--show-location", APP).strip(), "export/share")
    assert "flatpak run" in (share / f"applications/{APP}.desktop").read_text()
    assert (share / f"icons/hicolor/scalable/apps/{APP}.svg").exists()


def test_the_window_opens(session):
    app = start(session)
    app.wait_for_window("Pleat")
    app.wait_for_result("******\n" * 4)


def test_a_click_folds_the_sheet(session):
    app = start(session)
    app.click(*within(app.paper_box("Folded sheet"), 0.84, 0.38))
    app.wait_for_result("****#\n" * 4)


def test_a_png_arrives(session):
    folder = empty_folder(session)
    export(start_with_a_punched_card(session), "Export to File", folder / "card.png", format_row=1)
    assert names_in(folder) == ["card.png"]
    assert has_hole(folder / "card.png")


def test_a_png_states_its_dpi(session):
    path = empty_folder(session) / "card.png"
    export(start_with_a_punched_card(session), "Export to File", path, format_row=1, dpi=254)
    picture = Image.open(path)
    assert picture.size == (500, 400), picture.size  # the card is 50 × 40 mm
    assert [round(dpi) for dpi in picture.info["dpi"]] == [254, 254], picture.info


def test_a_pdf_arrives(session):
    folder = empty_folder(session)
    export(start_with_two_cards(session), "Export to File", folder / "cards.pdf")
    assert names_in(folder) == ["cards.pdf"]
    subprocess.run(["qpdf", "--check", folder / "cards.pdf"], check=True, capture_output=True)
    assert "Pleat" in run("pdfinfo", folder / "cards.pdf")


def test_several_pngs_arrive_in_a_folder(session):
    folder = empty_folder(session)
    export(start_with_two_cards(session), "Export to Folder", folder, format_row=1)
    assert names_in(folder) == ["cards-1.png", "cards-2.png"]
    assert [has_hole(folder / name) for name in names_in(folder)] == [True, False]


def test_a_saved_document_arrives_and_is_saved_again(session):
    path = empty_folder(session) / "work.pleat"
    app = start_with_a_punched_card(session)
    app.key("ctrl+s")
    choose_in_portal(app, "Save Document", path)
    app.wait_for_text("Saved “work")
    assert "[Card 1]" in path.read_text() and "[Card 2]" not in path.read_text()

    # Replacing a file takes a rename, which the portal has to carry out.
    activate(app, "Add")
    app.wait_for_text("3 × 4, 0 holes")
    app.key("ctrl+s")
    wait_for("the second card", lambda: "[Card 2]" in path.read_text())
    assert names_in(path.parent) == ["work.pleat"]


def test_a_picture_is_imported(session):
    app = start(session)
    app.find("Folded sheet")
    app.key("alt+3", "ctrl+i")
    choose_in_portal(app, "Import Cards", save_chart(session.home / "chart.jpg", 20, 160))
    app.wait_for_window("Picture to Stitches")
    app.wait_for_text("6 stitches wide and 4 high")
    activate(app, "Add Card")
    app.wait_for_window("Pleat")
    app.wait_for_result(CHART_AS_CARD)


def test_the_runtime_reads_each_kind_of_picture(session):
    for ending in "png", "jpg", "gif", "bmp":
        chart = save_chart(session.home / f"chart.{ending}", 20, 160)
        result = flatpak_run(session, "--command=pleat-cli", "--file-forwarding", APP,
                             "card", "--stock", "knit24", "@@", chart, "@@")
        assert result.stdout == CHART_AS_CARD, result


def test_two_windows_keep_their_own_work(session):
    path = empty_folder(session) / "second.pleat"
    path.write_text("[Pleat]\nVersion=1\n[Sheet 1]\nSize=2 6\n[End]\n")
    app = start(session, "--file-forwarding")
    app.click(*within(app.paper_box("Folded sheet"), 0.84, 0.38))
    app.wait_for_result("****#\n" * 4)

    # As on a double click: a second sandbox hands the file to the first one, and ends.
    app.launch_again("@@", path, "@@")
    app.wait_for_window(path.name)
    assert count_windows() == 2
    app.click(*within(app.paper_box("Folded sheet"), 0.84, 0.25))
    app.wait_for_result("****#\n" * 2)
    app.key("ctrl+s")
    wait_for("the fold in the file", lambda: "RO 1" in path.read_text())
    assert "Size=2 6" in path.read_text()
    wait_for("the save to end", lambda: "•" not in app.title())
    app.quit()

    # Only the first window had unsaved work, and its draft has outlived the sandbox.
    start(session).wait_for_result("****#\n" * 4)
    assert count_windows() == 1


def test_help_reaches_the_browser(session):
    browser = MockBrowser(Path.home())
    # The portal asks which app to use until the user has picked the same one three times.
    run("flatpak", "permission-set", "desktop-used-apps", "text/html", APP,
        browser.launcher.stem, 3, 3)
    app = start(session)
    app.find("Folded sheet")
    app.key("F1")
    manual = browser.wait_for_file().read_text()
    assert "<title>Pleat Help</title>" in manual and "data:image/png" in manual


def test_the_interface_is_in_german(session):
    # A real runtime holds only the user's languages and English. LANGUAGE works with either.
    locales = flatpak_run(session, "--command=locale", APP, "-a").stdout
    locale = "de_DE.UTF-8" if "de_DE" in locales else "en_US.UTF-8"
    app = start(session, f"--env=LC_ALL={locale}", "--env=LANGUAGE=de")
    app.find("Streifen")
    app.find("Karten")


def test_the_command_reads_only_a_forwarded_file(session):
    (session.home / "cards.txt").write_text(CARDS)
    result = flatpak_run(session, "--command=pleat-cli", "--file-forwarding", APP,
                         "card", "@@", "cards.txt", "@@")
    assert result.stdout.startswith("Case #1:\n..+-+-+\n..|.|.|\n"), result
    result = flatpak_run(session, "--command=pleat-cli", APP, "card", session.home / "cards.txt")
    assert result.returncode == 1 and "No such file" in result.stderr, result


def test_the_command_writes_to_a_granted_folder(session):
    folder = empty_folder(session)
    (folder / "cards.txt").write_text(CARDS)
    result = flatpak_run(session, "--command=pleat-cli", f"--filesystem={folder}",
                         f"--cwd={folder}", APP, "card", "cards.txt", "-o", "cards.pdf")
    assert result.returncode == 0, result
    assert "Pleat" in run("pdfinfo", folder / "cards.pdf")
