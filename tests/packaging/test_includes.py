"""The path that input takes depends one way: what input.c uses does not use it in turn."""

import re

from harness import SOURCE


def modules_used_by(module):
    """A module is a header with its source file, and is named by their path without an ending."""
    for file in module.parent.glob(f"{module.name}.[ch]"):
        for name in re.findall(r'^#include "(.*)\.h"', file.read_text(), re.M):
            if (used := (file.parent / name).resolve()) != module:
                yield used


def test_input_is_in_no_circle(folder):
    start = SOURCE / "src/document/input"
    reached, waiting = set(), [start]
    while waiting:
        found = set(modules_used_by(waiting.pop())) - reached
        reached |= found
        waiting += found
    assert SOURCE / "src/document/messages" in reached
    assert start not in reached
