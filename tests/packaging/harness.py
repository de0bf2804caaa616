"""What the packaging tests share. As a program, it runs one module's test_ functions as TAP.

Usage: harness.py MODULE. Each test gets an empty folder."""

import atexit
import functools
import importlib
import os
import shutil
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Mapping
from pathlib import Path
from unittest import SkipTest

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PLEAT_BUILD", SOURCE / "build"))
CLI = BUILD / "src/cli/pleat-cli"


def attempt(*command: object, env: Mapping[str, object] | None = None, cwd: Path | None = None,
            text: str = "") -> subprocess.CompletedProcess[str]:
    """`env` adds to the environment. A tool that is missing skips the test."""
    if isinstance(command[0], str) and not shutil.which(command[0]):
        raise SkipTest(f"missing: {command[0]}")
    added = {name: str(value) for name, value in (env or {}).items()}
    return subprocess.run([str(word) for word in command], env={**os.environ, **added}, cwd=cwd,
                          input=text, capture_output=True, encoding="utf-8")


def output(*command: object, env: Mapping[str, object] | None = None, cwd: Path | None = None,
           text: str = "") -> str:
    """Of a command that must succeed."""
    done = attempt(*command, env=env, cwd=cwd, text=text)
    assert done.returncode == 0, f"{done.args}: exit {done.returncode}\n{done.stdout}{done.stderr}"
    return done.stdout


def lasting_folder() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="pleat-packaging-"))
    atexit.register(shutil.rmtree, folder)
    return folder


@functools.cache
def private_locale(name: str) -> dict[str, str]:
    """The environment for a locale, such as de_DE, that the system need not have generated."""
    if not Path("/usr/share/i18n/locales", name).exists():
        raise SkipTest(f"missing: the definition of {name}")
    folder = lasting_folder()
    output("localedef", "--inputfile", name, "--charmap", "UTF-8", folder / f"{name}.UTF-8")
    return {"LOCPATH": str(folder), "LC_ALL": f"{name}.UTF-8", "LANGUAGE": ""}


def main(module: str) -> int:
    tests = {name: test for name, test in vars(importlib.import_module(module)).items()
             if name.startswith("test_")}
    failures = 0
    print(f"1..{len(tests)}")
    for number, (name, test) in enumerate(tests.items(), 1):
        try:
            test(lasting_folder())
            print("ok", number, name, flush=True)
        except SkipTest as reason:
            print("ok", number, name, "# SKIP", reason, flush=True)
        except Exception:
            failures += 1
            print("".join(f"# {line}\n" for line in traceback.format_exc().splitlines()), end="")
            print("not ok", number, name, flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
