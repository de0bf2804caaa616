"""Programs that were built against a released libpleat keep working: things are only added.

Both released.h and today's headers are measured by the compiler, so this holds on any machine."""

import os
import re
import shutil
from pathlib import Path

from harness import SOURCE, attempt, output

HEADERS = SOURCE / "src/core/include"
RELEASED = re.sub(r"/\*.*?\*/", "", Path(__file__).with_name("released.h").read_text(), flags=re.S)
TODAY = "#include <pleat/pleat.h>\n"

# Only the library makes these, and it hands out pointers, so fields may be added at their ends.
MAY_GROW = {"PleatProblem", "PleatStockInfo"}


def released_facts():
    """Expressions for each constant, enumerator, size and offset."""
    yield from sorted(set(re.findall(r"\bPLEAT_\w+", RELEASED)))
    for kind, body, name in re.findall(r"typedef (struct|enum) \{(.*?)\} (\w+);", RELEASED, re.S):
        if name not in MAY_GROW:
            yield f"sizeof ({name})"
        for field in re.findall(r"(\w+)(?:\[\w+\])?[,;]", body) if kind == "struct" else ():
            yield f"offsetof ({name}, {field})"
            yield f"sizeof (({name} *) 0)->{field}"


def released_functions():
    return re.findall(r"\b(pleat_\w+) \(", RELEASED)


def measure_release(folder):
    facts = list(released_facts())
    prints = "".join(f'printf ("%ld\\n", (long) ({fact}));\n' for fact in facts)
    output("cc", "-x", "c", "-o", folder / "measure", "-",
           text=f"{RELEASED}#include <stdio.h>\nint main (void) {{\n{prints}}}\n")
    return dict(zip(facts, output(folder / "measure").split(), strict=True))


def complaints(headers, measures):
    """C refuses to declare a function or a callback's type again in a different way."""
    prototypes = re.findall(r"^[^\n#;{}]*(?:pleat_\w+|\(\*\w+\)) \([^;]*;", RELEASED, re.M)
    assert len(prototypes) > len(released_functions())
    checks = [f'_Static_assert (({fact}) == {value}, "{fact} was {value}");'
              for fact, value in measures.items()]
    checks += [f'_Static_assert (sizeof &{name}, "");' for name in released_functions()]
    compiled = attempt("cc", "-x", "c", "-std=c11", "-fsyntax-only", f"-I{headers}", "-",
                       text=TODAY + "\n".join(checks + prototypes))
    return compiled.stderr if compiled.returncode else ""


def complaints_after_edit(folder, measures, header, old, new):
    shutil.copytree(HEADERS, folder / "include", dirs_exist_ok=True)
    edited = folder / "include/pleat" / header
    assert old in edited.read_text(), old
    edited.write_text(edited.read_text().replace(old, new, 1))
    return complaints(folder / "include", measures)


def missing_from(library):
    exported = output("nm", "--dynamic", "--defined-only", library).split()
    return set(released_functions()) - set(exported)


def test_layouts_values_and_signatures_are_as_released(folder):
    found = complaints(HEADERS, measure_release(folder))
    assert not found, found


def test_released_functions_are_exported(folder):
    missing = missing_from(os.environ["PLEAT_LIBRARY"])
    assert not missing, missing


def test_a_lost_export_is_noticed(folder):
    lost, *kept = released_functions()
    output("cc", "-x", "c", "-shared", "-o", folder / "lesser.so", "-",
           text="".join(f"void {name} (void) {{}}\n" for name in (*kept, "pleat_newer")))
    assert missing_from(folder / "lesser.so") == {lost}


def test_changes_are_noticed(folder):
    measures = measure_release(folder)
    for header, old, new, culprit in (
            ("sheet.h", "int x, y;", "int y, x;", "offsetof (PleatPoint, x)"),
            ("plan.h", "} PleatStep;", "int more; } PleatStep;", "sizeof (PleatStep)"),
            ("strip.h", "bool left_moves;", "int left_moves;", "left_moves"),
            ("reader.h", "size_t line,", "size_t more, line,", "offsetof (PleatProblem, line)"),
            ("common.h", "PLEAT_OK,", "PLEAT_OK, PLEAT_MORE,", "PLEAT_ERROR_NO_MEMORY"),
            ("card.h", "PLEAT_COLOUR_BLUE,", "", "PLEAT_COLOUR_BLUE"),
            ("sheet.h", "PLEAT_UNIT 4", "PLEAT_UNIT 8", "PLEAT_UNIT"),
            ("sheet.h", "sheet_new (int rows", "sheet_new (long rows", "pleat_sheet_new"),
            ("sheet.h", "void pleat_sheet_free", "void pleat_sheet_drop", "pleat_sheet_free"),
            ("strip.h", "bool (*PleatStopFunc)", "int (*PleatStopFunc)", "PleatStopFunc")):
        assert culprit in complaints_after_edit(folder, measures, header, old, new), new


def test_additions_are_allowed(folder):
    measures = measure_release(folder)
    for header, old, new in (
            ("common.h", "} PleatStatus;", "PLEAT_MORE } PleatStatus;"),
            ("reader.h", "} PleatProblem;", "size_t more; } PleatProblem;"),
            ("sheet.h", "PLEAT_END_DECLS", "void pleat_more (void); PLEAT_END_DECLS")):
        assert not complaints_after_edit(folder, measures, header, old, new), new
