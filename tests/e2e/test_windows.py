"""Each document keeps its own window, its own draft and its own file."""

import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

from desktop import BUILD, PATIENCE, SOURCE, run, wait_for, within
from test_cards import IBM, fill_in, import_deck, start_with
from test_documents import SMALL, answer, dismiss, drafts, fold, wait_for_title, write
from test_folding import wait_for_toast

WIDE = SMALL.replace("1 2", "4 6")
THEIRS = SMALL.replace("1 2", "1 3")
STRIPS = "".join(f"[Strip {n}]\nCreases={'U' * 60000}\n" for n in range(1, 800))


def wait_for_titles(app, *names):
    expected = sorted(f"{name} – Pleat" for name in names)
    wait_for(f"the windows {expected}", lambda: app.titles() == expected)


def edit_a_large_document(session):
    large = write(session, "large.pleat", WIDE.replace("[End]", f"{STRIPS}[End]"))
    app = session.start(large)
    wait_for_title(app, large.name)
    app.key("alt+1")
    fold(app)
    return app, large


def test_second_open_during_a_long_save(session):
    app, large = edit_a_large_document(session)
    small = write(session, "b.pleat", SMALL)
    app.key("ctrl+s")
    app.launch_again(small)
    wait_for_titles(app, large.name, small.name)
    app.launch_again(small)
    wait_for_title(app, small.name)
    app.key("ctrl+s")
    wait_for("the small file to be saved", lambda: small.read_text() != SMALL)
    assert "RO 1" in large.read_text() and large.stat().st_size > len(STRIPS)
    assert "Size=1 2" in small.read_text() and small.stat().st_size < 200


def test_open_chooser_keeps_its_document(session):
    app = session.start()
    app.key("ctrl+shift+s")
    app.wait_for_window("Save Document")
    app.launch_again(write(session, "b.pleat", SMALL))
    wait_for_title(app, "b.pleat")
    app.key("ctrl+w")
    app.choose_file("Save Document", session.home / "first.pleat")
    wait_for_titles(app, "first.pleat")
    assert "Size=4 6" in (session.home / "first.pleat").read_text()


def test_open_file_is_raised_and_recent_ones_return(session):
    cards = write(session, "my_cards.pleat",
                  "[Pleat]\nVersion=1\n[Card 1]\nStock=grid\nSize=5 7\n[End]\n")
    (session.home / "link.pleat").symlink_to(cards)
    app = session.start(cards, write(session, "b.pleat", SMALL))
    wait_for_titles(app, cards.name, "b.pleat")
    app.launch_again(session.home / "link.pleat")
    wait_for_title(app, cards.name)
    assert app.read_result().count("|") == 5 * 8 - 1  # it opened on the Cards page
    app.key("ctrl+w")
    wait_for_titles(app, "b.pleat")
    wait_for_title(app, "b.pleat")
    app.key("F10")
    time.sleep(0.5)
    app.key("Down", "Down", "Return")
    app.find_menu_item(cards.name)
    time.sleep(0.5)
    app.key("Down", "Return")
    wait_for_titles(app, "link.pleat", "b.pleat")


def test_open_lists_a_document_without_the_ending(session):
    types = session.home / ".local/share/mime"
    (types / "packages").mkdir(parents=True)
    shutil.copy(SOURCE / "resources/desktop/pleat.mime.xml.in", types / "packages/pleat.xml")
    run("update-mime-database", types)
    write(session, "a-note", "not a document\n")
    write(session, "bare", SMALL)
    app = session.start()
    app.key("ctrl+o")
    app.wait_for_window("Open Document")
    app.key("alt+Home")
    time.sleep(1.5)
    app.click(*within(app.window_box(), 0.5, 0.5))
    app.key("Home", "Return")
    wait_for_title(app, "bare")


def test_failed_open_names_the_file(session):
    app = session.start()
    for path, text in ((session.home / "gone.pleat", "“gone.pleat” is not there"),
                       (write(session, "cut.pleat", SMALL[:-6]), "“cut.pleat” could not be read"),
                       (write(session, "rows.csv", "4,6\n"), "use Import")):
        app.launch_again(path)
        dismiss(app, text)


def test_untitled_documents_are_numbered(session):
    app = session.start()
    fold(app)
    app.key("ctrl+n")
    wait_for_titles(app, "• Untitled", "Untitled 2")


def test_long_recent_name_is_shortened(session):
    path = write(session, f"first {'ä' * 100} last.pleat", SMALL)
    app = session.start(path)
    app.wait_for_window("last.pleat")
    app.key("F10")
    time.sleep(0.5)
    app.key("Down", "Down", "Return")
    app.find_menu_item("first äääääää…äää last.pleat")
    app.kill()  # the open menu would take Ctrl+Q


def test_every_draft_is_back(session):
    app = session.start(write(session, "a.pleat", WIDE))
    wait_for_title(app, "a.pleat")
    fold(app)
    app.key("ctrl+n")
    wait_for_title(app, "Untitled")
    fold(app)
    app.quit()
    wait_for_titles(session.start(), "• a.pleat", "• Untitled")


def test_change_on_disk(session):
    path = write(session, "a.pleat", WIDE)
    app = session.start(path)
    wait_for_title(app, path.name)
    fold(app)
    path.write_text(THEIRS)
    app.key("ctrl+s")
    dismiss(app, "The File Has Changed")
    assert path.read_text() == THEIRS

    app.key("ctrl+s")
    answer(app, "The File Has Changed", "alt+r")
    wait_for_title(app, path.name)
    app.wait_for_result("***\n")

    path.write_text(WIDE)
    app.launch_again(path)
    app.wait_for_result("******\n" * 4)
    fold(app)
    path.write_text(THEIRS)
    app.key("ctrl+s")
    answer(app, "The File Has Changed", "alt+o")
    wait_for_title(app, path.name)
    assert "RO 1" in path.read_text()


def test_change_is_told_although_another_dialog_has_opened(session):
    app, large = edit_a_large_document(session)
    large.write_text(THEIRS)
    app.key("ctrl+s", "ctrl+e")
    answer(app, "The File Has Changed", "Escape")
    app.wait_for_window("Export")
    app.key("Escape")
    wait_for_title(app, f"• {large.name}")
    assert large.read_text() == THEIRS


def test_save_pressed_twice_asks_once(session):
    app, large = edit_a_large_document(session)
    large.write_text(THEIRS)
    app.key("ctrl+s", "ctrl+s", "ctrl+w")
    app.wait_for_text("The File Has Changed")
    time.sleep(5)  # for the second save
    dismiss(app, "The File Has Changed")
    wait_for_titles(app, f"• {large.name}")


def test_change_between_runs_is_kept_by_save_as(session):
    (session.home / "deep").mkdir()
    path = write(session, "deep/a.pleat", WIDE)
    app = session.start(path)
    wait_for_title(app, path.name)
    fold(app)
    app.quit()
    path.write_text(THEIRS)

    app = session.start()
    wait_for_title(app, f"• {path.name}")
    app.key("ctrl+s")
    answer(app, "The File Has Changed", "Return")
    app.wait_for_window("Save Document")
    time.sleep(1)
    app.key("ctrl+a")
    app.type("mine.pleat\n")  # no folder is named, so it goes where the chooser started
    wait_for_title(app, "mine.pleat")
    assert path.read_text() == THEIRS and "RO 1" in path.with_name("mine.pleat").read_text()


def test_save_as_after_a_change_suggests_a_free_name(session):
    path = write(session, "a.pleat", WIDE)
    write(session, "a (2).pleat", SMALL)
    app = session.start(path)
    wait_for_title(app, path.name)
    fold(app)
    path.write_text(THEIRS)
    app.key("ctrl+s")
    answer(app, "The File Has Changed", "Return")
    app.wait_for_window("Save Document")
    time.sleep(1)
    app.key("Return")
    wait_for_title(app, "a (3).pleat")
    assert path.read_text() == THEIRS


def test_save_as_spares_a_file_in_another_window(session):
    path = write(session, "a.pleat", THEIRS)
    app = session.start(path)
    wait_for_title(app, path.name)
    app.key("ctrl+n")
    wait_for_title(app, "Untitled")
    fold(app)
    app.key("ctrl+s")
    app.choose_file("Save Document", path)
    wait_for("the chooser's question", lambda: "Save Document" not in app.title())
    answer(app, "already exists", "alt+r")
    dismiss(app, "“a.pleat” is open in another window")
    wait_for_titles(app, path.name, "• Untitled")
    assert path.read_text() == THEIRS


def test_save_asks_for_a_place_that_is_gone(session):
    (session.home / "portal").mkdir()
    path = write(session, "portal/a.pleat", WIDE)
    app = session.start(path)
    wait_for_title(app, path.name)
    fold(app)
    path.unlink()
    path.parent.rmdir()
    app.key("ctrl+s")
    app.choose_file("Save Document", session.home / "b.pleat")
    wait_for_title(app, "b.pleat")


def open_and_remove(session):
    path = write(session, "a.pleat", THEIRS)
    app = session.start(path)
    wait_for_title(app, path.name)
    time.sleep(0.5)
    path.unlink()
    return app


def test_closing_asks_about_a_removed_file(session):
    app = open_and_remove(session)
    app.key("ctrl+w")
    dismiss(app, "“a.pleat” is no longer on disk")
    wait_for_title(app, "• a.pleat")
    app.key("ctrl+s")
    app.choose_file("Its File Is Gone", session.home / "b.pleat")
    wait_for_title(app, "b.pleat")


def test_quitting_keeps_a_removed_file(session):
    open_and_remove(session).quit()
    assert ["Size=1 3" in text for text in drafts(session)] == [True]


def test_signal_keeps_a_removed_file(session):
    app = open_and_remove(session)
    app.process.terminate()
    assert (app.process.wait(PATIENCE), app.complaints()) == (0, "")
    assert ["Size=1 3" in text for text in drafts(session)] == [True]


def test_focus_finds_a_file_removed_or_put_back(session):
    app = open_and_remove(session)
    for title in ("• a.pleat", "a.pleat"):
        app.key("ctrl+n")
        wait_for_title(app, "Untitled")
        app.key("ctrl+w")
        wait_for_title(app, title)
        write(session, "a.pleat", THEIRS)


def test_an_edit_dismisses_the_toast(session):
    app = session.start()
    app.key("ctrl+n")
    wait_for_toast(app, "This document is still new", keeps_pointing=True)
    fold(app)
    wait_for("the toast to go", lambda: "This document is still new" not in app.names())


def type_rows(app, rows):
    if "Rows" not in app.names():
        app.press("Paper", "label")
    app.click(*within(app.box_of("Rows", "spin"), 0.15, 0.7))
    app.key("ctrl+a")
    app.type(str(rows))


def test_typed_number_is_saved(session):
    path = write(session, "a.pleat", WIDE)
    app = session.start(path)
    wait_for_title(app, path.name)
    type_rows(app, 17)
    app.key("ctrl+s")
    wait_for("the number in the file", lambda: "Size=17 6" in path.read_text())


def test_signals_flush_the_drafts(session):
    # A number that is not confirmed starts no timer, so only a flush can have written it.
    for rows, ending in ((17, signal.SIGTERM), (18, signal.SIGHUP)):
        app = session.start(command=("env", "--default-signal", BUILD / "src/app/pleat"))
        wait_for_title(app, "Untitled" if rows == 17 else "• Untitled")
        type_rows(app, rows)
        time.sleep(0.3)
        app.process.send_signal(ending)
        assert (app.process.wait(PATIENCE), app.complaints()) == (0, "")
        assert [f"Size={rows} 6" in text for text in drafts(session)] == [True]


def test_signal_waits_for_a_save(session):
    app, large = edit_a_large_document(session)
    app.key("ctrl+s")
    wait_for("the save to begin", lambda: (any(session.home.glob(".pleat-*"))
                                           or "•" not in app.title()))
    app.process.terminate()
    assert (app.process.wait(PATIENCE), app.complaints()) == (0, "")
    assert "RO 1" in large.read_text() and drafts(session) == []


def test_signal_cancels_an_export(session):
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
    app.process.terminate()
    assert (app.process.wait(PATIENCE), app.complaints()) == (0, "")
    assert list(folder.iterdir()) == [] and len(drafts(session)) == 1


def test_ignored_signal_stays_ignored(session):
    app = session.start(command=("env", "--ignore-signal=HUP", BUILD / "src/app/pleat"))
    app.process.send_signal(signal.SIGHUP)
    fold(app)


def test_signal_while_the_print_dialog_is_open(session):
    app = session.start()
    fold(app)
    app.key("ctrl+p")
    app.wait_for_window("Print Preview")
    app.key("Return")
    wait_for("GTK's dialog", lambda: app.title() == "Print")
    app.process.terminate()
    assert app.process.wait(PATIENCE) == 0
    assert ["RO 1" in text for text in drafts(session)] == [True]


def test_end_of_the_login_flushes_the_drafts(session):
    manager = subprocess.Popen([sys.executable, Path(__file__).with_name("session_manager.py")],
                               stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    try:
        assert manager.stdout.readline() == "ready\n"
        app = session.start(environment={"GDK_DEBUG": "portals"})
        type_rows(app, 17)
        time.sleep(0.3)
        print(file=manager.stdin, flush=True)
        wait_for("the draft", lambda: any("Size=17 6" in text for text in drafts(session)))
        app.quit()
    finally:
        manager.kill()
        manager.wait()
