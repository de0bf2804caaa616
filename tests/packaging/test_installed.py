"""The main job of the copy in PLEAT_PREFIX. check-dist runs these with tests/e2e/runner.py."""

import os
from pathlib import Path

from desktop import within
from harness import output, private_locale
from mock_browser import MockBrowser
from PIL import Image
from test_library import check_example

PREFIX = Path(os.environ["PLEAT_PREFIX"])
CLI = PREFIX / "bin/pleat-cli"


def test_command_line(session):
    assert output(CLI, "sheet", text="4 6\n2\nBU 1\nRO 1\n") == "****#\n****#\n*****\n"
    assert output(CLI, "strip", text="UUDUUDD\n") == "3,1,0\n"
    output(CLI, "card", "-o", session.home / "card.png", text="1\n3 4\n")
    assert Image.open(session.home / "card.png").size == (591, 472)


def test_window_folds_solves_and_exports(session):
    app = session.start(command=[PREFIX / "bin/pleat"])
    app.click(*within(app.paper_box("Folded sheet"), 0.86, 0.375))
    app.wait_for_result("****#\n" * 4)
    app.key("alt+2")
    app.wait_for_result("3,1,0\n")
    app.key("alt+3")
    app.export(session.home / "cards.pdf")
    assert (session.home / "cards.pdf").read_bytes().startswith(b"%PDF")


def test_window_finds_its_catalogues(session):
    app = session.start(command=[PREFIX / "bin/pleat"], environment=private_locale("de_DE"))
    app.find("Gefaltetes Blatt")


def test_window_finds_its_manual(session):
    browser = MockBrowser(session.home)
    session.start(command=[PREFIX / "bin/pleat"]).key("F1")
    assert browser.wait_for_file() == PREFIX / "share/doc/pleat/manual.html"


def test_library(session):
    check_example(session.home, PREFIX)
