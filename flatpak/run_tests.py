"""Runs test_sandbox.py on a private desktop that has portals. Usage: run_tests.py [TEST…].

It mounts over /run/user, so flatpak/check starts it in a namespace of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import test_sandbox
from desktop import Desktop
from mock_browser import MockBrowser
from runner import run_test

PORTALS = ("portal.Desktop", "portal.Documents", "portal.Flatpak", "impl.portal.PermissionStore",
           "impl.portal.desktop.gtk")


class PortalDesktop(Desktop):
    def __init__(self) -> None:
        # The portal's paths are valid in the sandbox only when they lie in the usual place.
        runtime = Path(f"/run/user/{os.getuid()}")
        subprocess.run(["mount", "--mkdir", "-t", "tmpfs", "tmpfs", runtime.parent], check=True)
        runtime.mkdir(mode=0o700)

        super().__init__()
        MockBrowser(self.folder)  # before the portal starts, and lists the apps that it may open
        for name in PORTALS:
            shutil.copy(f"/usr/share/dbus-1/services/org.freedesktop.{name}.service",
                        self.folder / "services")
        os.environ.update(XDG_RUNTIME_DIR=str(runtime), LC_ALL="C.UTF-8", LANGUAGE="")
        # Without NO_AT_BRIDGE, the chooser's widgets would be found among Pleat's.
        subprocess.run(["dbus-update-activation-environment", "XDG_RUNTIME_DIR", "LC_ALL",
                        "LANGUAGE", "NO_AT_BRIDGE=1", "XDG_CURRENT_DESKTOP=GNOME"], check=True)


def main(chosen: list[str]) -> int:
    if os.getpid() != 1:
        sys.exit("Run flatpak/check instead.")
    names = chosen or [name for name in vars(test_sandbox) if name.startswith("test_")]
    desktop = PortalDesktop()
    failures = 0
    try:
        for name in names:
            passed = run_test(getattr(test_sandbox, name))
            failures += not passed
            print("ok" if passed else "not ok", name, flush=True)
    finally:
        desktop.close()
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
