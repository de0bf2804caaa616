"""Runs the test_ functions of one module on a private desktop, and reports them as TAP.

Usage: runner.py MODULE [TEST…]. Each test gets a Session."""

import importlib
import importlib.util
import os
import shutil
import sys
import tempfile
import traceback
from pathlib import Path


class Session:
    def __init__(self):
        self.home = Path(tempfile.mkdtemp(prefix="pleat-home-"))
        self.apps = []

    def start(self, *arguments, **options):
        from desktop import App
        self.apps.append(App(self.home, arguments, **options))
        return self.apps[-1]

    def close(self):
        for app in self.apps:
            app.kill()
        shutil.rmtree(self.home, ignore_errors=True)


def run_test(test):
    session = Session()
    try:
        test(session)
        for app in session.apps:
            if app.process.poll() is None:
                app.quit()
        return True
    except Exception:
        print("".join(f"# {line}\n" for line in traceback.format_exc().splitlines()), end="")
        return False
    finally:
        session.close()


def main(module, *chosen):
    programs = ("Xvfb", "openbox", "xdotool", "xclip", "xwininfo", "dbus-daemon")
    missing = [name for name in programs if not shutil.which(name)]
    missing += [name for name in ("gi", "PIL") if not importlib.util.find_spec(name)]
    if missing and os.environ.get("CI"):
        print("Bail out! missing:", *missing)
        return 1
    if missing:
        print("1..0 # SKIP missing:", *missing)
        return 0

    from desktop import Desktop
    tests = {name: test for name, test in vars(importlib.import_module(module)).items()
             if name.startswith("test_") and (not chosen or name in chosen)}
    desktop = Desktop()
    failures = 0
    try:
        print(f"1..{len(tests)}")
        for number, (name, test) in enumerate(tests.items(), 1):
            passed = run_test(test)
            failures += not passed
            print("ok" if passed else "not ok", number, name, flush=True)
    finally:
        desktop.close()
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
