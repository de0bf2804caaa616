"""A private desktop, and the real window on it, driven by real pointer and key events."""

from __future__ import annotations

import ctypes
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

# Warnings are fatal in the window alone: AT-SPI's own library gives harmless ones in this process.
os.environ.pop("G_DEBUG", None)

import gi  # noqa: E402
from PIL import Image, ImageGrab  # noqa: E402

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib  # noqa: E402

T = TypeVar("T")
Box = tuple[int, int, int, int]

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PLEAT_BUILD", SOURCE / "build"))
# In the tree of a window's widgets.
TOAST_DEPTH = 6
ANY_DEPTH = 100
PATIENCE = float(os.environ.get("PLEAT_PATIENCE", 40))
NOTHING_COPIED = "nothing has been copied"
PAGES = ("PleatSheetPage", "PleatStripPage", "PleatCardPage")


# Only the accessibility bus is offered, so that installed portals do not start.
BUS_CONFIG = """<busconfig><type>session</type><listen>unix:dir={folder}</listen>
<servicedir>{folder}/services</servicedir><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if found := look():
                return found
        except GLib.Error:
            pass  # a widget went away while it was being read
        time.sleep(0.05)
    raise AssertionError(f"timed out waiting for {what}")


def execute(command: Sequence[object]) -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(word) for word in command], capture_output=True, text=True,
                          timeout=PATIENCE)


def run(*command: object) -> str:
    """What the command prints. It must succeed."""
    result = execute(command)
    assert result.returncode == 0, f"{command} ended with {result.returncode}: {result.stderr}"
    return result.stdout


def ask(*command: object) -> str:
    """For a question that may have no answer yet, which then reads as empty."""
    result = execute(command)
    return result.stdout if result.returncode == 0 else ""


def set_clipboard(text: str) -> None:
    subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    wait_for("the clipboard to be set", lambda: read_clipboard().splitlines() == text.splitlines())


@contextmanager
def watch_clipboard() -> Iterator[Callable[[], bool]]:
    """Tells whether a program has taken the clipboard since. Clearing it beforehand would be
    simpler, but GTK 4.8 leaks whenever another program takes it, and some tests check for leaks."""
    xlib, fixes = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXfixes.so.3")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    new_owner_mask = ctypes.c_ulong(1)
    fixes.XFixesSelectSelectionInput(
        display, ctypes.c_ulong(xlib.XDefaultRootWindow(display)),
        ctypes.c_ulong(xlib.XInternAtom(display, b"CLIPBOARD", False)), new_owner_mask)
    xlib.XSync(display, True)  # also drops any event that came before
    first_event, first_error = ctypes.c_int(), ctypes.c_int()
    fixes.XFixesQueryExtension(display, ctypes.byref(first_event), ctypes.byref(first_error))

    def was_taken() -> bool:
        event = (ctypes.c_long * 24)()
        return bool(xlib.XCheckTypedEvent(display, first_event, event))

    try:
        yield was_taken
    finally:
        xlib.XCloseDisplay(display)


def read_clipboard() -> str:
    return ask("xclip", "-selection", "clipboard", "-o")


class Desktop:
    """Xvfb, a window manager and a session bus. It points this process's environment at them."""

    def __init__(self, screen: str = "1400x900", opengl: bool = False) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="pleat-desktop-"))
        self.processes: list[subprocess.Popen[str]] = []
        (self.folder / "services").mkdir()
        shutil.copy("/usr/share/dbus-1/services/org.a11y.Bus.service", self.folder / "services")
        (self.folder / "bus.conf").write_text(BUS_CONFIG.format(folder=self.folder))

        for name in ("WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "GTK_A11Y", "GTK_THEME"):
            os.environ.pop(name, None)
        os.environ.update(HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder),
                          GSETTINGS_BACKEND="memory")
        # OpenGL's drivers leak, and GTK's switch for them varies by version: offer no EGL or GLX.
        if not opengl:
            os.environ["__EGL_VENDOR_LIBRARY_FILENAMES"] = ""
        number = self.start("Xvfb", "-displayfd", "1", "-noreset",
                            "+extension" if opengl else "-extension", "GLX",
                            "-screen", "0", f"{screen}x24")
        os.environ["DISPLAY"] = ":" + number
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self.start(
            "dbus-daemon", "--print-address", f"--config-file={self.folder}/bus.conf")
        self.start("openbox", "--startup", "echo ready")

    def start(self, *command: str) -> str:
        """Returns the first line that the program prints."""
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                   text=True)
        self.processes.append(process)
        assert process.stdout
        return process.stdout.readline().strip()

    def close(self) -> None:
        for process in reversed(self.processes):
            process.terminate()
            process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)


def has_state(node: Any, state: Any) -> bool:
    return bool(node.get_state_set().contains(state))


def walk_shown(node: Any, tabs: list[bool], depth: int = ANY_DEPTH) -> Iterator[Any]:
    """GTK calls every page visible, so the tabs before them tell which one is open."""
    if node.get_role_name() == "page tab":
        tabs.append(has_state(node, Atspi.StateType.SELECTED))
    if node.get_name() in PAGES and tabs and not tabs[PAGES.index(node.get_name())]:
        return
    yield node
    for index in range(node.get_child_count() if depth > 0 else 0):
        child = node.get_child_at_index(index)
        if child and has_state(child, Atspi.StateType.VISIBLE):
            yield from walk_shown(child, tabs, depth - 1)


class App:
    """One run of the program, with its settings and state under `home`."""

    cli = BUILD / "src/cli/pleat-cli"

    def __init__(self, home: Path, arguments: Sequence[object] = (),
                 environment: Mapping[str, str] | None = None, animated: bool = False,
                 command: Sequence[object] = (BUILD / "src/app/pleat",),
                 checks_leaks: bool = False) -> None:
        settings = home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(f"[Settings]\ngtk-enable-animations={int(animated)}\n"
                            "gtk-print-backends=file\ngtk-cursor-blink=0\n"
                            "gtk-font-name=Cantarell 11\n")
        inherited = {name: value for name, value in os.environ.items()
                     if not (name.startswith("XDG_") and name.endswith("_HOME"))}
        # GTK's own dialogs leak, so only a test that opens none can ask for the check.
        leaks = {"ASAN_OPTIONS": f"detect_leaks={int(checks_leaks)}"}
        self.log = tempfile.TemporaryFile("w+")
        self.command = [str(word) for word in command]
        self.environment = {**inherited, "HOME": str(home), "GSK_RENDERER": "cairo",
                            "GDK_BACKEND": "x11", "G_DEBUG": "fatal-warnings", **leaks,
                            **(environment or {})}
        self.process = subprocess.Popen([*self.command, *map(str, arguments)], cwd=home,
                                        stderr=self.log, env=self.environment)
        self.move(0, 0)
        wait_for("the window", self.title)
        self.wait_for_first_frame()

    def wait_for_first_frame(self) -> None:
        """Mnemonics are lost until then. A blank window has too few colours."""
        wait_for("the first frame", lambda: self.screenshot().getcolors(16) is None)

    def launch_again(self, *arguments: object) -> None:
        """As from a second terminal: the running program is handed the arguments."""
        subprocess.run([*self.command, *map(str, arguments)], env=self.environment, check=True,
                       timeout=PATIENCE)

    def check_alive(self) -> None:
        assert self.process.poll() is None, f"it has ended:\n{self.complaints()}"

    def complaints(self) -> str:
        """It reads without seeking, since the program writes at the same position in the file."""
        return os.pread(self.log.fileno(), 1 << 20, 0).decode(errors="replace")

    def title(self) -> str:
        """Of the window that has the focus."""
        self.check_alive()
        return ask("xdotool", "getactivewindow", "getwindowname").strip()

    def titles(self) -> list[str]:
        """Of all the windows on show, sorted."""
        self.check_alive()
        windows = ask("xdotool", "search", "--onlyvisible", "--pid", self.process.pid).split()
        return sorted(ask("xdotool", "getwindowname", window).strip() for window in windows)

    def wait_for_window(self, title: str) -> None:
        wait_for(f"a window called {title}", lambda: title in self.title())
        time.sleep(0.3)

    def window_box(self) -> Box:
        facts = wait_for("an active window", lambda: (
            (window := ask("xdotool", "getactivewindow").strip())
            and ask("xwininfo", "-id", window)))
        x, y, width, height = (int(facts.split(label)[1].split()[0]) for label in (
            "Absolute upper-left X:", "Absolute upper-left Y:", "Width:", "Height:"))
        return x, y, x + width, y + height

    def nodes(self, depth: int = ANY_DEPTH) -> Iterator[Any]:
        self.check_alive()
        desktop = Atspi.get_desktop(0)
        for index in range(desktop.get_child_count()):
            if program := desktop.get_child_at_index(index):
                program.set_cache_mask(Atspi.Cache.NONE)
                for number in reversed(range(program.get_child_count())):
                    if window := program.get_child_at_index(number):
                        yield from walk_shown(window, [], depth)

    def names(self) -> list[str]:
        """Of all that is on show. It looks again if a toast or tooltip goes while it reads."""
        return wait_for("the names on show", lambda: [node.get_name() for node in self.nodes()])

    def find(self, name: str, role: str = "") -> Any:
        """A widget on show, by its accessible name."""
        return wait_for(f"“{name}”", lambda: next(
            (node for node in self.nodes() if node.get_name().replace("_", "") == name
             and role in node.get_role_name()), None))

    def find_menu_item(self, text: str) -> None:
        """Newer GTK gives an item no name, so there the text of its label is read."""
        def read(item: Any) -> str:
            return str(item.get_name() or "".join(
                Atspi.Text.get_text(relation.get_target(0), 0, -1)
                for relation in item.get_relation_set()
                if relation.get_relation_type() == Atspi.RelationType.LABELLED_BY))
        wait_for(f"“{text}” in the menu", lambda: any(
            read(node).replace("_", "") == text.replace("_", "") for node in self.nodes()
            if node.get_role_name() == "menu item"))

    def nodes_and_toasts(self) -> Iterator[Any]:
        """On a busy machine a toast can come and go during one walk through all the widgets. It
        lies near the top of their tree, so this looks there again every second."""
        due = time.monotonic() + 1
        for node in self.nodes():
            yield node
            if time.monotonic() > due:
                yield from self.nodes(TOAST_DEPTH)
                due = time.monotonic() + 1

    def wait_for_text(self, text: str) -> None:
        wait_for(f"the text “{text}”", lambda: any(
            text in node.get_name() for node in self.nodes_and_toasts()))

    def wait_for_description(self, name: str, text: str) -> None:
        node = self.find(name, "image")
        wait_for(f"“{text}” in the description of {name}", lambda: text in node.get_description())

    def box_of(self, name: str, role: str = "") -> Box:
        return self.box_of_node(self.find(name, role))

    def box_of_node(self, node: Any) -> Box:
        wait_for(f"{node.get_name()} to be laid out",
                 lambda: node.get_extents(Atspi.CoordType.WINDOW).width)
        extents = node.get_extents(Atspi.CoordType.WINDOW)
        # Without a compositor, GTK draws a border that its coordinates leave out. Newer GTK starts
        # them below zero, and leaves out each container's padding too: up to 17 pixels here.
        while node.get_parent().get_role_name() != "application":
            node = node.get_parent()
        origin = node.get_extents(Atspi.CoordType.WINDOW)
        left, top, _, _ = self.window_box()
        x, y = left + 5 - origin.x, top + 5 - origin.y
        return (x + extents.x, y + extents.y,
                x + extents.x + extents.width, y + extents.y + extents.height)

    def move(self, x: float, y: float) -> None:
        run("xdotool", "mousemove", round(x), round(y))

    def hold(self, x: float, y: float, button: int = 1) -> None:
        self.move(x, y)
        run("xdotool", "sleep", 0.05, "mousedown", button, "sleep", 0.05)

    def release(self, button: int = 1) -> None:
        run("xdotool", "sleep", 0.05, "mouseup", button, "sleep", 0.05)

    def click(self, x: float, y: float, button: int = 1) -> None:
        self.hold(x, y, button)
        self.release(button)

    def carry(self, start: tuple[float, float], end: tuple[float, float]) -> None:
        """Drags, and keeps the button down."""
        self.hold(*start)
        for part in (0.25, 0.5, 0.75, 1):
            self.move(*(a + (b - a) * part for a, b in zip(start, end)))
            time.sleep(0.03)

    def press(self, name: str, role: str = "") -> None:
        """Aims low, since the box may lie too high."""
        self.click(*within(self.box_of(name, role), 0.5, 0.75))

    def key(self, *keys: str) -> None:
        run("xdotool", "key", "--delay", 70, *keys)

    def type(self, text: str) -> None:
        run("xdotool", "type", "--delay", 25, "--", text.replace("\n", "\r"))

    def copied(self) -> str:
        """What Ctrl+C puts on the clipboard now, or NOTHING_COPIED."""
        self.check_alive()
        with watch_clipboard() as was_taken:
            self.key("ctrl+c")
            for _ in range(20):
                if was_taken():
                    return read_clipboard()
                time.sleep(0.05)
        return NOTHING_COPIED

    def read_result(self) -> str:
        """The same, where there must be something: a busy window may answer late."""
        return wait_for("a copy",
                        lambda: None if (text := self.copied()) == NOTHING_COPIED else text)

    def wait_for_result(self, expected: str) -> None:
        try:
            wait_for("the result", lambda: self.copied() == expected)
        except AssertionError as error:
            raise AssertionError(f"{error}: {self.copied()!r} is not {expected!r}") from None

    def choose_file(self, title: str, path: Path) -> None:
        self.wait_for_window(title)
        self.key("ctrl+l", "ctrl+a")
        self.type(str(path))
        time.sleep(0.5)
        self.key("shift+End", "Delete")  # newer GTK leaves old completions after the cursor
        time.sleep(0.3)
        self.key("Return")

    def choose(self, name: str, steps_down: int) -> None:
        """Picks from a list that drops down, counting from its first entry."""
        # Newer GTK names such a list after its choice, and only its description stays the same.
        node: Any = wait_for(f"the list “{name}”", lambda: next(
            (node for node in self.nodes() if node.get_role_name() == "combo box"
             and name in (node.get_name().replace("_", ""), node.get_description())), None))
        self.click(*within(self.box_of_node(node), 0.5, 0.75))
        time.sleep(0.4)
        self.key("Home", *["Down"] * steps_down, "Return")
        time.sleep(0.3)

    def export(self, path: Path, subject: int = 0) -> None:
        self.key("ctrl+e")
        self.wait_for_window("Export")
        if subject:
            self.choose("What", subject)
        self.press("Export…")
        self.choose_file("Export to File", path)
        self.wait_for_window("Pleat")
        assert path.exists()

    def screenshot(self, box: Box | None = None) -> Image.Image:
        return ImageGrab.grab(box or self.window_box(), xdisplay=os.environ["DISPLAY"])

    def paper_box(self, canvas: str, move_away: bool = True) -> Box:
        """Where coloured paper lies on a canvas, by its pixels, once it has stopped moving."""
        box = self.box_of(canvas, "image")
        box = (box[0] + 4, box[1] + 4, box[2] - 4, box[3] - 4)
        if move_away:
            self.move(0, 0)

        def look() -> Box | None:
            time.sleep(0.15)
            colourfulness = self.screenshot(box).convert("HSV").getchannel("S")
            return colourfulness.point(lambda value: 255 * (value > 45)).getbbox()

        left, top, right, bottom = wait_for(
            "the paper to rest", lambda: first if (first := look()) == look() else None)
        return box[0] + left, box[1] + top, box[0] + right, box[1] + bottom

    def quit(self) -> None:
        self.key("ctrl+q")
        code = self.process.wait(PATIENCE)
        assert (code, self.complaints()) == (0, ""), f"exit {code}:\n{self.complaints()}"

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


def within(box: Box, across: float, down: float) -> tuple[float, float]:
    return box[0] + (box[2] - box[0]) * across, box[1] + (box[3] - box[1]) * down
