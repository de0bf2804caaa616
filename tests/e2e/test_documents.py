"""Saving, opening, drafts, and the ways to bring text in."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from desktop import BUILD, PATIENCE, run, set_clipboard, wait_for, within

MARKUP = '<b>&"'
FLAT = "******\n" * 4
FOLDED = "****#\n" * 4
SMALL = "[Pleat]\nVersion=1\n[Sheet 1]\nSize=1 2\n[End]\n"


def fold(app):
    app.key("alt+s")
    app.type("RO 1\n")
    app.key("alt+1")
    app.wait_for_window("• ")


def wait_for_title(app, name):
    wait_for(f"the title {name}", lambda: app.title() == f"{name} – Pleat")


def answer(app, text, key):
    app.wait_for_text(text)
    wait_for("the dialog to get the focus", lambda: "– Pleat" not in app.title())
    time.sleep(0.3)
    app.key(key)


def dismiss(app, text):
    answer(app, text, "Escape")
    app.wait_for_window("– Pleat")


def paste(app, text):
    set_clipboard(text)
    app.key("ctrl+v")


def drafts(session):
    return [path.read_text() for path in session.home.glob(".local/state/pleat/drafts/*.pleat")]


def write(session, name, text):
    (session.home / name).write_text(text)
    return session.home / name


def test_save_close_and_open(session):
    path = session.home / f"{MARKUP}.pleat"
    app = session.start()
    wait_for_title(app, "Untitled")
    fold(app)
    app.key("ctrl+s")
    app.choose_file("Save Document", path)
    wait_for_title(app, path.name)
    assert run(BUILD / "src/cli/pleat-cli", "sheet", path) == FOLDED

    fold(app)
    app.key("ctrl+n")
    wait_for_title(app, "Untitled")
    app.wait_for_result(FLAT)
    app.launch_again(path)
    wait_for_title(app, f"• {path.name}")
    app.key("ctrl+w")
    dismiss(app, f"“{path.name}” has changes that will be lost")
    wait_for_title(app, f"• {path.name}")
    app.key("ctrl+w")
    answer(app, "Save Changes?", "alt+d")
    wait_for_title(app, "Untitled")
    assert not drafts(session)

    app.key("ctrl+o")
    app.choose_file("Open Document", path)
    wait_for_title(app, path.name)
    app.wait_for_result(FOLDED)
    fold(app)
    app.key("ctrl+w")
    answer(app, "Save Changes?", "Return")
    assert (app.process.wait(PATIENCE), app.complaints()) == (0, ""), app.complaints()
    assert "Steps=RO 1;RO 1;" in path.read_text()
    assert not drafts(session)


def test_newer_file_is_refused(session):
    newer = SMALL.replace("Version=1", "Version=99")
    path = write(session, "newer.pleat", newer)
    app = session.start(path)
    dismiss(app, "from a newer Pleat")
    wait_for_title(app, "Untitled")
    app.quit()
    assert path.read_text() == newer


def test_failed_save_keeps_the_old_file(session):
    strips = "".join(f"[Strip {n}]\nCreases={'U' * 60000}\n" for n in range(2, 40))
    old = SMALL.replace("[End]", f"[Strip 1]\nCreases=U\n{strips}[End]")
    path = write(session, "large.pleat", old)
    app = session.start(path, command=(
        "sh", "-c", 'trap "" XFSZ; ulimit -f 2048; exec "$@"', "sh", BUILD / "src/app/pleat"))
    wait_for_title(app, path.name)
    app.key("alt+s")
    app.type("RO 1\n")
    app.wait_for_text("Could Not Keep a Copy of Your Work")
    dismiss(app, "File too large")
    app.key("ctrl+s")
    app.wait_for_text("Could Not Save")
    dismiss(app, "File too large")
    wait_for_title(app, f"• {path.name}")
    app.key("ctrl+q")
    answer(app, "could not be kept for the next start", "alt+d")
    assert (app.process.wait(PATIENCE), app.complaints()) == (0, ""), app.complaints()
    assert path.read_text() == old
    assert list(session.home.glob("large*")) == [path]


def test_work_is_back_after_a_quit_and_a_kill(session):
    path = write(session, "work.pleat", SMALL.replace("1 2", "4 6"))
    app = session.start(path)
    wait_for_title(app, path.name)
    fold(app)
    app.quit()

    app = session.start()
    wait_for_title(app, f"• {path.name}")
    app.wait_for_result(FOLDED)
    fold(app)
    wait_for("the draft", lambda: "RO 1;RO 1;" in drafts(session)[0])
    app.kill()

    app = session.start(path)
    wait_for_title(app, f"• {path.name}")
    app.wait_for_result("***#\n" * 4)
    assert app.titles() == [f"• {path.name} – Pleat"]
    assert "Steps" not in path.read_text()


def test_damaged_autosave_is_kept(session):
    folder = session.home / ".local/state/pleat"
    folder.mkdir(parents=True)
    (folder / "autosave.pleat").write_text(SMALL[:-4])
    app = session.start()
    dismiss(app, "damaged-1.pleat")
    fold(app)
    app.quit()
    assert (folder / "damaged-1.pleat").read_text() == SMALL[:-4]
    assert ["RO 1" in text for text in drafts(session)] == [True]


def test_paste_and_import(session):
    app = session.start()
    paste(app, "3 5\n1\nRO 6\n")
    dismiss(app, "Line 3: cannot fold 6 from the right: the paper is 5 wide")
    app.wait_for_result(FLAT)
    paste(app, f"{MARKUP}\r\n1×3\r\n1\r\nro1")
    dismiss(app, f"Line 1: skipped the title “{MARKUP}”")
    app.wait_for_result("*#\n")

    app.key("alt+2", "ctrl+i")
    app.choose_file("Import Strips", write(session, "bad.txt", "UD\n3 5\n"))
    dismiss(app, "Line 2: expected U or D at column 1")
    app.key("ctrl+i")
    app.choose_file("Import Strips", write(session, "good.txt", "d u d u u d d\nU\n"))
    wait_for_title(app, "• Untitled")
    app.wait_for_result("0,2,1,0\n")


@contextmanager
def hover(app, *arguments):
    """Drags from another program to the paper, and keeps the button down."""
    target = within(app.box_of("Folded sheet", "image"), 0.5, 0.5)
    source = subprocess.Popen(
        [sys.executable, Path(__file__).with_name("drag_source.py"), *arguments],
        env={**os.environ, "GSK_RENDERER": "cairo", "GDK_DEBUG": "gl-disable", "GTK_A11Y": "none"},
        stderr=subprocess.DEVNULL)
    try:
        app.wait_for_window("Drag source")
        run("xdotool", "getactivewindow", "windowmove", "--sync", 0, 0, "sleep", 0.3)
        app.carry(within(app.window_box(), 0.5, 0.6), target)
        for nudge in range(1, 6):
            time.sleep(0.15)
            app.move(target[0] + nudge, target[1])
        yield
    finally:
        app.release()
        source.kill()
        source.wait()


@contextmanager
def drop(app, *arguments):
    with hover(app, *arguments):
        app.release()
        yield


def test_drag_and_drop(session):
    app = session.start()
    with drop(app, "file", write(session, "small.pleat", SMALL)):
        app.wait_for_text("small.pleat")
    with drop(app, "text", "2 2\n1\nTO 1\n"):
        app.wait_for_description("Folded sheet", "1 high and 2 wide after 1 step")
    wait_for_title(app, "• small.pleat")
    app.wait_for_result("##\n")


def test_ten_thousand_data_sets(session):
    app = session.start()
    paste(app, "".join(f"{n // 100 + 1} {n % 100 + 1}\n0\n" for n in range(10000)))
    app.wait_for_result("*\n")
    app.press("1 × 2, 0 steps")
    app.wait_for_result("**\n")
    app.key("End", "Up")
    app.wait_for_result(("*" * 99 + "\n") * 100)


def test_markup_as_a_title_and_a_large_copy(session):
    cards = "".join(f"[Card {n}]\nStock=grid\nSize=100 100\n" for n in range(2, 100))
    path = write(session, "cards.pleat", SMALL.replace(
        "[End]", f"[Card 1]\nStock=reward\nSize=2 5\nTitle={MARKUP}\n{cards}[End]"))
    expected = run(BUILD / "src/cli/pleat-cli", "card", path)
    assert len(expected) > 3_000_000
    app = session.start(path)
    wait_for_title(app, path.name)
    app.key("alt+3")
    app.wait_for_description("Card", MARKUP)
    app.find(MARKUP, "label")
    wait_for("every card on the clipboard", lambda: app.copied() == expected)
