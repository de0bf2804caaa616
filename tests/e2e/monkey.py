"""Clicks, drags, types and pastes at random in the real window."""

import random
import time
from collections.abc import Callable

from desktop import SOURCE, App, Box, ask, run, set_clipboard, within

KEYS = """Left Right Up Down Return shift+Return Escape Escape Tab shift+Tab space Delete BackSpace
    Page_Up Page_Down Home End bracketleft bracketright ctrl+z ctrl+z ctrl+shift+z ctrl+c ctrl+a
    ctrl+x ctrl+e ctrl+p ctrl+plus ctrl+minus ctrl+0 alt+1 alt+1 alt+2 alt+3 alt+x alt+f alt+t alt+p
    alt+n alt+u alt+i alt+r alt+g alt+s alt+h alt+b alt+a F2 F10 F11 a b 1""".split()
TYPED = ["RO 1\n", "BU 0.5\n", "P 1 1\n", "TLO 1\n", "TURN 30\n", "UUDD", "99\n", "x", "Zoë"]
EXAMPLES = sorted((SOURCE / "resources/examples").glob("*.txt"))
# In these the monkey could reach files outside its own home, so it only leaves them.
CHOOSERS = ("Export to", "Save", "Open Document", "Import ", "Print")
# GTK says this in any program, for example of a click on a greyed item of an entry's own menu.
TOOLKIT_FAULT = "Broken accounting of active state"


class Monkey:
    def __init__(self, start: Callable[[], App], seed: int) -> None:
        self.start = start
        self.app = start()
        self.dice = random.Random(seed)
        self.history: list[str] = []

    def pick_point(self, box: Box) -> tuple[float, float]:
        """A third are in the sidebar, where the controls are."""
        across = self.dice.uniform(0.72 if self.dice.random() < 1 / 3 else 0.02, 0.98)
        return within(box, across, self.dice.uniform(0.02, 0.98))

    def click(self, box: Box) -> None:
        self.app.click(*self.pick_point(box), self.dice.choice((1, 1, 1, 1, 3)))

    def drag(self, box: Box) -> None:
        # Dragging the header bar would carry the window off the screen.
        below_header = (box[0], box[1] + 80, box[2], box[3])
        self.app.carry(self.pick_point(below_header), self.pick_point(box))
        if self.dice.random() < 0.2:
            self.press_key(box)
        self.app.release()

    def scroll(self, box: Box) -> None:
        self.app.move(*self.pick_point(box))
        run("xdotool", "click", "--repeat", 3, "--delay", 20, self.dice.choice((4, 5)))

    def press_key(self, box: Box) -> None:
        self.history.append(key := self.dice.choice(KEYS))
        self.app.key(key)

    def type(self, box: Box) -> None:
        self.app.type(self.dice.choice(TYPED))

    def paste(self, box: Box) -> None:
        set_clipboard(self.dice.choice(EXAMPLES).read_text())
        self.app.key("ctrl+v")

    def check_for_complaints(self) -> None:
        code = self.app.process.poll()
        complaints = "\n".join(line for line in self.app.complaints().splitlines()
                               if line and TOOLKIT_FAULT not in line)
        assert not code and not complaints, f"exit {code} after {self.history[-12:]}:\n{complaints}"

    def restart_if_closed(self) -> None:
        """Closing the window is fair play, as long as the program ends without complaint."""
        self.check_for_complaints()
        if self.app.process.poll() == 0:
            self.app = self.start()

    def find_window(self) -> tuple[str, Box] | None:
        geometry = ask("xdotool", "getactivewindow", "getwindowname", "getwindowgeometry",
                       "--shell")
        if not geometry:
            return None
        title, *lines = geometry.splitlines()
        facts = {name: int(value) for name, value in (line.split("=") for line in lines)}
        x, y = max(facts["X"], 0), max(facts["Y"], 0)
        return title, (x, y, x + facts["WIDTH"], y + facts["HEIGHT"])

    def run(self, steps: int) -> None:
        acts = {self.click: 8, self.drag: 3, self.scroll: 1, self.press_key: 8, self.type: 1,
                self.paste: 1}
        for _ in range(steps):
            self.restart_if_closed()
            if not (window := self.find_window()):
                time.sleep(0.2)
            elif window[0].startswith(CHOOSERS) and window[0] != "Print Preview":
                self.app.key("Escape")
            else:
                act = self.dice.choices(list(acts), list(acts.values()))[0]
                self.history.append(f"{act.__name__} in {window[0]}")
                act(window[1])
