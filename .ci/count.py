"""Adds up the tests in meson's JUnit logs, and in logs that end with their own total."""

import re
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    if case.find("skipped") is not None:
        return "skipped"
    return "passed" if case.find("failure") is None and case.find("error") is None else "failed"


def count(log: Path) -> Counter[str]:
    if log.suffix == ".xml":
        return Counter(outcome(case) for case in ElementTree.parse(log).iter("testcase"))
    last_line = log.read_text().strip().rpartition("\n")[2]
    totals = re.findall(r"(\d+) (passed|failed|skipped)", last_line)
    return Counter({word: int(number) for number, word in totals} or {"failed": 1})


def repeat_failures(log: Path) -> None:
    """They would otherwise be thousands of lines before the end of the output."""
    for suite in ElementTree.parse(log).iter("testsuite"):
        failed = [case.get("name") for case in suite.iter("testcase") if outcome(case) == "failed"]
        if failed:
            print(f"In {log.parts[0]}, {suite.get('name')} failed: {failed}")
            output = "".join(suite.itertext()).splitlines()
            print(*[line for line in output if not line.startswith("ok ")][-25:], sep="\n")


if __name__ == "__main__":
    logs = [Path(name) for name in sys.argv[1:]]
    for log in logs:
        if log.suffix == ".xml":
            repeat_failures(log)
    totals = sum(map(count, logs), Counter[str]())
    skipped = f", {totals['skipped']} skipped" if totals["skipped"] else ""
    print(f"{totals['passed']} passed, {totals['failed']} failed{skipped}")
