"""Works on two documents in the real window while seeded mishaps strike at random moments.

Every edit is a punch in a new place, so a file's steps tell exactly which edits it holds."""

from __future__ import annotations

import random
import re
import resource
import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from desktop import App, wait_for

SIDE = 40
# Two megabytes make a write last long enough for a mishap to strike in the middle of it.
PADDING = "".join(f"[Strip {number}]\nCreases={'U' * 60000}\n" for number in range(1, 36))
ROOM_ON_A_FULL_DISK = 1 << 20
PROGRESS_TITLES = {"Opening", "Saving", "Restoring Your Work"}


@dataclass
class Document:
    path: Path
    saved: list[str] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)

    def write(self, steps: list[str]) -> str:
        """As another program would."""
        text = (f"[Pleat]\nVersion=1\n[Sheet 1]\nSize={SIDE} {SIDE}\n"
                f"Steps={';'.join(steps)}\n{PADDING}[End]\n")
        self.path.with_suffix(".new").write_text(text)
        self.path.with_suffix(".new").replace(self.path)
        self.saved = steps
        return text

    def read(self) -> list[str]:
        text = self.path.read_text()
        assert text.endswith("[End]\n") and text.count("U" * 60000) == PADDING.count("[")
        return re.findall(r"P \d+ \d+", text)


class Mishaps:
    def __init__(self, home: Path, seed: int) -> None:
        self.home = home
        self.random = random.Random(seed)
        self.places = (f"P {row} {column}" for row in range(1, SIDE) for column in range(1, SIDE))
        self.made_at: dict[str, float] = {}
        self.oldest_lost = 0.0
        self.counts = Counter[str]()
        self.documents = [Document(home / name) for name in ("a.pleat", "b.pleat")]
        for document in self.documents:
            document.write([])
        self.app = App(home)

    def is_asking(self) -> bool:
        return any(title and "– Pleat" not in title
                   for title in set(self.app.titles()) - PROGRESS_TITLES)

    def wait_for_jobs(self) -> None:
        """A job that lasts shows a dialog, which would take the keys. Another job may follow it."""
        def stays_clear() -> bool:
            end = time.monotonic() + 0.7
            while not PROGRESS_TITLES.intersection(self.app.titles()):
                if time.monotonic() > end:
                    return True
            return False

        wait_for("the jobs to end", stays_clear)

    def wait_for_title(self, ending: str) -> None:
        wait_for(f"the title {ending}", lambda: self.app.title().endswith(f"{ending} – Pleat"))

    def turn_to(self, document: Document) -> None:
        self.app.launch_again(document.path)
        self.wait_for_title(document.path.name)
        self.wait_for_jobs()

    def edit(self, document: Document) -> None:
        step = next(self.places)
        self.app.wait_for_first_frame()
        self.app.key("alt+s")
        self.app.type(step + "\n")
        self.made_at[step] = time.monotonic()
        document.shown = [*document.shown, step]
        self.wait_for_title(f"• {document.path.name}")

    def wait_for_save(self, document: Document) -> bool:
        """Whether it went through. Otherwise a dialog is open."""
        saved = f"{document.path.name} – Pleat"
        wait_for("the save to end", lambda: self.app.title() == saved or self.is_asking())
        return self.app.title() == saved

    def answer(self, key: str) -> None:
        time.sleep(0.3)
        self.app.key(key)
        time.sleep(0.3)

    def dismiss_complaints(self) -> None:
        self.wait_for_jobs()
        while self.is_asking():
            self.answer("Escape")
            self.wait_for_jobs()

    def pause(self) -> None:
        time.sleep(self.random.choice((0.05, 0.05, 0.3, 3.5)) * self.random.random())

    def kill(self, document: Document, is_saving: bool) -> None:
        self.pause()
        killed_at = time.monotonic()
        self.app.kill()
        assert document.read() in [document.saved] + [document.shown] * is_saving
        self.app = App(self.home)
        for each in self.documents:
            each.saved = each.read()
            self.recover(each, killed_at)

    def recover(self, document: Document, killed_at: float) -> None:
        """Saves what has come back, to see how much that is."""
        before = document.shown
        self.app.launch_again(document.path)
        wait_for("the document", lambda: document.path.name in self.app.title() or self.is_asking())
        self.wait_for_jobs()
        # After a kill between a save and the removal of its draft, the file is the newer one.
        if self.is_asking():
            self.answer("alt+r")
            self.wait_for_title(document.path.name)
        self.edit(document)
        self.app.key("ctrl+s")
        assert self.wait_for_save(document)
        *kept, newest = document.read()
        assert newest == document.shown[-1] and kept == before[:len(kept)]
        assert len(kept) >= len(document.saved)
        for step in before[len(kept):]:
            self.oldest_lost = max(self.oldest_lost, killed_at - self.made_at[step])
        document.saved = document.shown = [*kept, newest]

    def fail_to_write(self, document: Document, is_saving: bool) -> None:
        limit = resource.RLIMIT_FSIZE
        _, unlimited = resource.prlimit(self.app.process.pid, limit)
        time.sleep(0.02 * self.random.random())
        resource.prlimit(self.app.process.pid, limit, (ROOM_ON_A_FULL_DISK, unlimited))
        if not is_saving:
            self.app.key("ctrl+s")
        self.wait_for_save(document)
        self.pause()
        resource.prlimit(self.app.process.pid, limit, (unlimited, unlimited))
        time.sleep(0.5)
        self.dismiss_complaints()
        # A complaint may be about the draft, so only the title tells whether the save went through.
        if f"{document.path.name} – Pleat" in self.app.titles():
            document.saved = document.shown

    def change_outside(self, document: Document, is_saving: bool) -> None:
        self.pause()
        theirs = document.write([next(self.places)])
        if not is_saving or self.wait_for_save(document):
            self.edit(document)
            self.app.key("ctrl+s")
        assert not self.wait_for_save(document), "it saved without asking"
        assert document.path.read_text() == theirs
        overwrites = self.random.random() < 0.5
        self.answer("alt+o" if overwrites else "alt+r")
        wait_for("the answer to act", lambda: self.app.title() == f"{document.path.name} – Pleat")
        document.saved = document.shown = document.shown if overwrites else document.saved

    def open_another(self, document: Document, is_saving: bool) -> None:
        self.pause()
        self.turn_to(self.random.choice(self.documents))
        if is_saving:
            wait_for("the save", lambda: f"{document.path.name} – Pleat" in self.app.titles())
            document.saved = document.shown

    def run(self, count: int) -> None:
        kinds = [self.kill, self.fail_to_write, self.change_outside, self.open_another]
        try:
            for mishap in self.random.sample(kinds * (count // len(kinds)), count):
                document = self.random.choice(self.documents)
                is_saving = self.random.random() < 0.6
                self.turn_to(document)
                for _ in range(self.random.randint(1, 2)):
                    self.edit(document)
                if is_saving:
                    self.app.key("ctrl+s")
                mishap(document, is_saving)
                self.counts[mishap.__name__.replace("_", " ")] += 1
                for each in self.documents:
                    assert each.read() == each.saved, f"{each.path.name} after {mishap.__name__}"
            self.app.quit()
        finally:
            self.app.kill()
