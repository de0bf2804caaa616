"""Runs the benchmarks named, or all of them. It judges nothing by its exit code."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
from desktop import BUILD, Desktop  # noqa: E402
from mishaps import Mishaps  # noqa: E402

PROGRAMS = BUILD / "tests/bench"
STARTS = 41
NAMES = ["solver", "punch", "fold", "paint", "unkind", "cut", "instructions", "deck", "picture",
         "window", "waits", "mishaps"]


def verdict(is_met: bool) -> str:
    return "met" if is_met else "MISSED"


def window_environment() -> dict[str, str]:
    return {**os.environ, "GSK_RENDERER": "cairo", "GTK_A11Y": "none"}


def read_lines(program: str, *arguments: str) -> list[list[int]]:
    output = subprocess.check_output([PROGRAMS / program, *arguments], env=window_environment(),
                                     text=True)
    return [[int(word) for word in line.split()] for line in output.splitlines()]


def start(program: str) -> tuple[float, float]:
    """Milliseconds to the first frame, and megabytes then."""
    began = time.monotonic()
    clock, memory = read_lines(program)[0]
    return clock / 1e3 - began * 1e3, memory / 1024


def measure_start(opengl: bool) -> None:
    runs = [start("bench-window") + start("empty-window") for _ in range(STARTS)]
    medians = [statistics.median(column) for column in zip(*runs)]
    print("The window, beside an empty one,", "with" if opengl else "without", "OpenGL drivers")
    for name, ours, empty in (("ms to first frame", *medians[0::2]), ("MB then", *medians[1::2])):
        print(f"  {name}: {ours:.0f} and {empty:.0f}, {ours / empty:.2f}x of 1.3 ",
              verdict(ours <= 1.3 * empty))


def measure_use() -> None:
    _, (frames, _), *readings = read_lines("bench-window", "at-length")
    memory = [kilobytes / 1024 for _, kilobytes in readings]
    print(f"  frames in 3 idle seconds: {frames} ", verdict(frames == 0))
    print("  MB after each 200 rounds of fold, undo and change of page:",
          *(f"{value:.1f}" for value in memory), "", verdict(memory[-1] - memory[0] < 2))


def measure_loss() -> None:
    desktop = Desktop()
    try:
        with tempfile.TemporaryDirectory() as home:
            mishaps = Mishaps(Path(home), seed=1)
            mishaps.run(200)
    finally:
        desktop.close()
    print("No saved byte was lost in", ", ".join(
        f"{count} × {name}" for name, count in sorted(mishaps.counts.items())))
    print(f"  the oldest edit lost to a kill: {mishaps.oldest_lost:.2f} s of 3 ",
          verdict(mishaps.oldest_lost <= 3))


def time_rabbit_ear() -> list[str]:
    """Its milliseconds for ten halvings, or nothing where Node cannot find it."""
    probe = ["node", "-e", "require('rabbit-ear')"]
    if not shutil.which("node") or subprocess.run(probe, capture_output=True).returncode != 0:
        return []
    script = Path(__file__).with_name("halve-with-rabbit-ear.js")
    return subprocess.check_output(["node", script], text=True).split()


def measure_window() -> None:
    # GTK loads the drivers even for its cairo renderer, and they weigh on both windows.
    for opengl in (True, False):
        desktop = Desktop(opengl=opengl)
        try:
            measure_start(opengl)
            if not opengl:
                measure_use()
        finally:
            desktop.close()


def measure_waits() -> None:
    desktop = Desktop()
    try:
        subprocess.run([PROGRAMS / "bench-waits"], env=window_environment(), check=True)
    finally:
        desktop.close()


def main(names: list[str]) -> None:
    on_a_desktop = {"window": measure_window, "waits": measure_waits, "mishaps": measure_loss}
    for name in names or NAMES:
        if name in on_a_desktop:
            on_a_desktop[name]()
        else:
            arguments = time_rabbit_ear() if name == "fold" else []
            subprocess.run([PROGRAMS / f"bench-{name}", *arguments], check=True)


if __name__ == "__main__":
    main(sys.argv[1:])
