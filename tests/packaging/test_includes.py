"""Modules depend one way: what one uses does not use it in turn."""

import re
from graphlib import CycleError, TopologicalSorter

from harness import SOURCE

LAYERS = [SOURCE / "src" / name for name in ("app", "document", "formats", "render")]


def module_of(file):
    """A module is a source file with its header and its private header. Their path names it."""
    return file.resolve().with_name(file.stem.removesuffix("-private"))


def modules_used_by(file):
    for name in re.findall(r'^#include "(.*\.h)"', file.read_text(), re.M):
        found = [folder / name for folder in (file.parent, *LAYERS) if (folder / name).exists()]
        if found and module_of(found[0]) != module_of(file):
            yield module_of(found[0])


def sort_modules(folder):
    """Each comes after those that it uses. A circle raises an error that names it."""
    uses = {}
    for file in folder.rglob("*.[ch]"):
        uses.setdefault(module_of(file), set()).update(modules_used_by(file))
    return list(TopologicalSorter(uses).static_order())


def test_no_circles(folder):
    order = sort_modules(SOURCE / "src")
    assert order.index(SOURCE / "src/app/window") < order.index(SOURCE / "src/app/application")
    assert SOURCE / "src/document/messages" in modules_used_by(SOURCE / "src/document/input.h")


def test_a_circle_is_found(folder):
    (folder / "a.h").touch()
    (folder / "a-private.h").write_text('#include "a.h"\n#include "b.h"\n')
    (folder / "b.h").touch()
    assert [module.name for module in sort_modules(folder)] == ["b", "a"]
    (folder / "b.c").write_text('#include "a.h"\n')
    try:
        sort_modules(folder)
    except CycleError:
        return
    raise AssertionError("the circle was missed")
