"""The catalogues are whole and current, and pleat-cli uses them for messages alone."""

import ast
import re
import shutil
from xml.etree import ElementTree

from harness import CLI, SOURCE, attempt, output, private_locale

LANGUAGES = (SOURCE / "po/LINGUAS").read_text().split()


def read_catalogue(path):
    """Each message's translations, by its context, singular and plural."""
    messages = {}
    for entry in path.read_text().split("\n\n"):
        fields = {name: "".join(map(ast.literal_eval, lines.splitlines())) for name, lines
                  in re.findall(r'^(msg\S+) ((?:".*"\n)+)', entry + "\n", re.M)}
        if fields.get("msgid"):
            fuzzy = re.search(r"^#,.*\bfuzzy\b", entry, re.M)
            key = fields.get("msgctxt"), fields["msgid"], fields.get("msgid_plural")
            messages[key] = ["" if fuzzy else text for name, text in fields.items()
                             if name.startswith("msgstr")]
    return messages


def copy_texts(source, copy):
    for name in "po", "src", "ui", "resources":
        shutil.copytree(source / name, copy / name)
    return copy


def faults(source, scratch):
    """Compares messages, not bytes, which differ between releases of gettext."""
    output(copy_texts(source, scratch) / "po/update")
    if (source / "po/POTFILES").read_text() != (scratch / "po/POTFILES").read_text():
        yield "POTFILES is out of date: run po/update"
    wanted = read_catalogue(scratch / "po/pleat.pot")
    for name in "pleat.pot", *(f"{language}.po" for language in LANGUAGES):
        messages = read_catalogue(source / "po" / name)
        for key in wanted.keys() ^ messages.keys():
            yield f"{name} is out of date at “{key[1]}”: run po/update"
        for key, texts in messages.items():
            if name.endswith(".po") and not all(texts):
                yield f"{name} does not translate “{key[1]}”"


def test_catalogues_are_current_and_complete(folder):
    assert sorted(path.stem for path in SOURCE.glob("po/*.po")) == sorted(LANGUAGES)
    found = list(faults(SOURCE, folder))
    assert not found, "\n".join(found)
    for language in LANGUAGES:
        output("msgfmt", "--check", "--output-file", folder / "mo", SOURCE / f"po/{language}.po")


def test_neglect_is_noticed(folder):
    source = copy_texts(SOURCE, folder / "source")
    (source / "src/new.c").write_text('char *text = _("Brand new");\n')
    german = source / "po/de.po"
    german.write_text(german.read_text()
                      .replace('msgid "Undo"\n', '#, fuzzy\nmsgid "Undo"\n')
                      .replace('msgstr[1] "%zu Falze"', 'msgstr[1] ""')
                      + '\nmsgid "Long gone"\nmsgstr "Längst fort"\n')
    assert set(faults(source, folder / "scratch")) >= {
        "POTFILES is out of date: run po/update",
        "pleat.pot is out of date at “Brand new”: run po/update",
        "el.po is out of date at “Brand new”: run po/update",
        "de.po is out of date at “Long gone”: run po/update",
        "de.po does not translate “Undo”",
        "de.po does not translate “%zu crease”",
    }


def mnemonic(text):
    marked = re.search(r"_(\w)", text)
    return marked and marked[1].lower()


def test_mnemonics_are_kept_and_distinct(folder):
    header_bar = ElementTree.parse(SOURCE / "ui/window.ui").findall(".//property[@translatable]")
    for language in LANGUAGES:
        words = {key[:2]: texts[0]
                 for key, texts in read_catalogue(SOURCE / f"po/{language}.po").items()}
        for (_, english), text in words.items():
            assert bool(mnemonic(english)) == bool(mnemonic(text)), f"{language}: “{english}”"
        for template in SOURCE.glob("ui/**/*.ui"):
            nodes = ElementTree.parse(template).findall(".//*[@translatable]")
            if template.name.endswith("-page.ui"):
                nodes += header_bar
            labels = {words[node.get("context"), node.text]
                      for node in nodes if mnemonic(node.text)}
            assert len(set(map(mnemonic, labels))) == len(labels), f"{template.name}: {labels}"


def test_errors_are_translated(folder):
    for locale, message in (
            ("de_DE", "Falten um 7 von rechts geht nicht: Das Papier ist 5 breit"),
            ("el_GR", "αδύνατο δίπλωμα κατά 7 από δεξιά: το χαρτί έχει πλάτος 5")):
        done = attempt(CLI, "sheet", text="3 5\n1\nRO 7\n", env=private_locale(locale))
        assert (done.returncode, done.stdout, done.stderr) == (1, "", f"-:3: {message}\n"), done


def test_plurals_follow_the_count(folder):
    for text, message in (("3 5\n1\n", "1 Schritt erwartet"), ("3 5\n2\n", "2 Schritte erwartet")):
        assert message in attempt(CLI, "sheet", text=text, env=private_locale("de_DE")).stderr


def test_results_do_not_change_under_german(folder):
    german = private_locale("de_DE")
    assert output("locale", "decimal_point", env=german) == ",\n"
    halves = "3 5\n2\nRO 0.5\nP 1.5 2.5\n"
    assert output(CLI, "sheet", "--holes", text=halves, env=german) == "1.5 2.5\n"
    for call, text in (("sheet", halves), ("sheet --back", halves), ("sheet --layers", halves),
                       ("strip", "UUDUUDD\n"), ("strip --count", "UUDUUDD\n"),
                       ("card", "1\n2 3\n")):
        english = output(CLI, *call.split(), text=text)
        assert english and output(CLI, *call.split(), text=text, env=german) == english, call
