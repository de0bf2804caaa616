"""Modules depend one way: what one uses does not use it in turn."""

import re
from graphlib import TopologicalSorter

from harness import SOURCE

LAYERS = [SOURCE / "src" / name for name in ("app", "document", "formats", "render")]


def modules_used_by(file):
    """A module is a header with its source file, and is named by their path without an ending."""
    for name in re.findall(r'^#include "(.*\.h)"', file.read_text(), re.M):
        found = [folder / name for folder in (file.parent, *LAYERS) if (folder / name).exists()]
        if found and found[0].resolve().with_suffix("") != file.with_suffix(""):
            yield found[0].resolve().with_suffix("")


def test_no_circles(folder):
    uses = {}
    for file in (SOURCE / "src").rglob("*.[ch]"):
        uses.setdefault(file.with_suffix(""), set()).update(modules_used_by(file))
    order = list(TopologicalSorter(uses).static_order())  # a circle raises an error that names it
    assert order.index(SOURCE / "src/app/window") < order.index(SOURCE / "src/app/application")
    assert SOURCE / "src/document/messages" in uses[SOURCE / "src/document/input"]
