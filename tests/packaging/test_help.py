"""Help in the real window, run from its build folder. tests/e2e/runner.py runs these."""

import shutil
import time

from desktop import BUILD
from mock_browser import MockBrowser

MANUAL = (BUILD / "docs/manual.html").resolve()


def dismiss_failure(app, text):
    app.wait_for_text("Could Not Open")
    app.wait_for_text(text)
    app.key("Escape")
    app.wait_for_window("Pleat")


def test_f1_and_the_menu_open_the_manual(session):
    browser = MockBrowser(session.home)
    app = session.start()
    app.key("F1")
    assert browser.wait_for_file() == MANUAL
    app.key("F10")
    time.sleep(0.5)
    app.key("l")
    assert browser.wait_for_file() == MANUAL


def test_without_a_browser_it_says_where_the_manual_is(session):
    # The system's data, without the launchers of its apps.
    data = session.home / "data"
    data.mkdir()
    for name in "glib-2.0", "icons", "mime":
        (data / name).symlink_to(f"/usr/share/{name}")
    app = session.start(environment={"XDG_DATA_DIRS": str(data)})
    app.key("F1")
    dismiss_failure(app, f"No app is set up to open “{MANUAL}”")


def test_a_missing_manual_is_named(session):
    build = session.home / "build"
    for name in "meson-info", "src/app":
        (build / name).mkdir(parents=True)
    for name in "resources", "src/core":
        (build / name).symlink_to(BUILD / name)
    MockBrowser(session.home)
    app = session.start(command=[shutil.copy(BUILD / "src/app/pleat", build / "src/app")])
    app.key("F1")
    dismiss_failure(app, f"“{build}/docs/manual.html” is missing")
