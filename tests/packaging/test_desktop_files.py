"""The files that tell a desktop about Pleat, found by where they will be installed."""

import configparser
import json
import os
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

from harness import BUILD, CLI, SOURCE, attempt, output

APP_ID = os.environ["PLEAT_APP_ID"]
DESKTOP_FILE = f"applications/{APP_ID}.desktop"
METAINFO = f"metainfo/{APP_ID}.metainfo.xml"
MIME_INFO = f"mime/packages/{APP_ID}.xml"
MAN_PAGE = "man1/pleat-cli.1"


def installed(ending):
    plan = json.loads((BUILD / "meson-info/intro-installed.json").read_text())
    found = [origin for origin, place in plan.items() if place.endswith("/" + ending)]
    assert len(found) == 1, f"{ending} is installed from {found}"
    return Path(found[0])


def desktop_entry():
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(installed(DESKTOP_FILE), encoding="utf-8")
    return parser["Desktop Entry"]


def test_desktop_file_is_valid(folder):
    assert output("desktop-file-validate", installed(DESKTOP_FILE)) == ""


def test_metainfo_is_valid(folder):
    done = attempt("appstreamcli", "validate", "--no-net", "--no-color", installed(METAINFO))
    faults = re.findall(r"^[EW]: \S+ (\S+)", done.stdout, re.M)
    # The project has no homepage, which newer validators warn of.
    assert done.returncode == 0 or faults == ["url-homepage-missing"], done.stdout + done.stderr


def test_files_agree(folder):
    entry, metainfo = desktop_entry(), ElementTree.parse(installed(METAINFO))
    assert entry["Icon"] == metainfo.findtext("id") == APP_ID
    assert metainfo.findtext("launchable") == installed(DESKTOP_FILE).name
    assert entry["Exec"] == f"{installed('pleat').name} %f"
    assert entry["MimeType"] == metainfo.findtext("provides/mediatype") + ";"
    assert metainfo.findtext("developer/name") == metainfo.findtext("developer_name")
    version = output(CLI, "--version").split()[-1]
    assert metainfo.find("releases/release").get("version") == version


def test_files_are_translated(folder):
    for language in (SOURCE / "po/LINGUAS").read_text().split():
        assert desktop_entry()[f"Comment[{language}]"] != desktop_entry()["Comment"]
        assert f'<summary xml:lang="{language}">' in installed(METAINFO).read_text()
        assert f'<comment xml:lang="{language}">' in installed(MIME_INFO).read_text()


def test_documents_are_known_by_name_and_by_content(folder):
    private = {"XDG_DATA_HOME": folder, "XDG_DATA_DIRS": folder, "GIO_USE_VFS": "local"}
    (folder / "mime/packages").mkdir(parents=True)
    shutil.copy(installed(MIME_INFO), folder / "mime/packages")
    output("update-mime-database", folder / "mime", env=private)
    assert (folder / "mime/subclasses").read_text() == "application/x-pleat text/plain\n"
    for name, text, kind in (("a.pleat", "words\n", "application/x-pleat"),
                             ("b", "[Pleat]\n", "application/x-pleat"),
                             ("c", "not [Pleat]\n", "text/plain")):
        (folder / name).write_text(text)
        assert f"content-type: {kind}\n" in output(
            "gio", "info", "--attributes=standard::content-type", folder / name, env=private)


def test_icons_render(folder):
    for icon, size in ((f"scalable/apps/{APP_ID}.svg", 128),
                       (f"symbolic/apps/{APP_ID}-symbolic.svg", 16)):
        output("rsvg-convert", installed(f"icons/hicolor/{icon}"), "-o", folder / "icon.png")
        width_and_height = (folder / "icon.png").read_bytes()[16:24]
        assert width_and_height == size.to_bytes(4, "big") * 2


def test_man_page_is_valid(folder):
    done = attempt("man", "--warnings=w", "--local-file", installed(MAN_PAGE))
    assert (done.returncode, done.stderr) == (0, ""), done.stderr


def options_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


def test_man_page_has_every_command_and_option(folder):
    page = installed(MAN_PAGE).read_text().replace("\\-", "-")
    sections = dict(part.split("\n", 1) for part in re.split(r"^\.S[HS] ", page, flags=re.M))
    overview = output(CLI, "--help")
    commands = re.findall(r"^  ([a-z][\w-]*) ", overview, re.M)
    assert commands and options_in(overview) <= options_in(sections["SYNOPSIS"])
    for command in commands:
        assert command in sections, f"the man page lacks .SS {command}"
        offered = options_in(output(CLI, command, "--help"))
        missing = offered - options_in(sections[command] + sections["OPTIONS"])
        assert offered and not missing, f"the man page lacks {missing} of {command}"
