"""An app for one type of file that only notes which file it was given."""

from pathlib import Path

from desktop import wait_for


class MockBrowser:
    """It becomes the default of the user whose home this is."""

    def __init__(self, home: Path, file_type: str = "text/html") -> None:
        self.note = home / "opened-by-browser"
        self.launcher = home / ".local/share/applications/mock-browser.desktop"
        self.launcher.parent.mkdir(parents=True, exist_ok=True)
        script = home / "mock-browser"
        script.write_text(f'#!/bin/sh\nprintf %s "$1" >"{self.note}"\n')
        script.chmod(0o755)
        self.launcher.write_text("[Desktop Entry]\nType=Application\nName=Mock Browser\n"
                                 f"Exec={script} %f\nMimeType={file_type};\n")
        (home / ".config").mkdir(exist_ok=True)
        (home / ".config/mimeapps.list").write_text("".join(
            f"[{group}]\n{file_type}={self.launcher.name};\n"
            for group in ("Default Applications", "Added Associations")))

    def wait_for_file(self) -> Path:
        """The note is removed, so that the next call waits for another file."""
        path = wait_for("the browser", lambda: self.note.exists() and self.note.read_text() or None)
        self.note.unlink()
        return Path(path)
