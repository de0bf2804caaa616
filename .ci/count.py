"""Adds up the test cases in the logs of the build folders named."""

import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def outcome(case: ElementTree.Element) -> str:
    if case.find("skipped") is not None:
        return "skipped"
    return "passed" if case.find("failure") is None and case.find("error") is None else "failed"


def count(folders: list[str]) -> Counter[str]:
    logs = (Path(folder, "meson-logs/testlog.junit.xml") for folder in folders)
    return Counter(outcome(case) for log in logs
                   for case in ElementTree.parse(log).iter("testcase"))


if __name__ == "__main__":
    totals = count(sys.argv[1:])
    skipped = f", {totals['skipped']} skipped" if totals["skipped"] else ""
    print(f"{totals['passed']} passed, {totals['failed']} failed{skipped}")
