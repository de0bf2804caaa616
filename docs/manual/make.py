"""Joins Markdown pages into the manual that Help opens.

Usage: make.py VERSION OUT.html DEPFILE PAGE.md…

The result is one file with its style and pictures inside, because a Flatpak can hand a browser only
a single file. Each page becomes a section, so a link to cards.md#flags becomes #cards-flags."""

import base64
import mimetypes
import sys
from dataclasses import dataclass
from pathlib import Path
from string import Template
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown  # type: ignore[import]
from markdown.extensions.toc import TocExtension, slugify  # type: ignore[import]
from markdown.treeprocessors import Treeprocessor  # type: ignore[import]

HERE = Path(__file__).resolve().parent
TEMPLATE = HERE / "template.html"
STYLE = HERE / "style.css"
ICON = HERE.parents[1] / "resources/desktop/pleat.svg"
AFTER_INLINE_MARKUP = 15  # a priority: Python-Markdown makes links and pictures at 20


@dataclass
class Section:
    body: str
    entry_in_contents: str
    pictures: list[Path]


def make_data_uri(file: Path) -> str:
    kind, _ = mimetypes.guess_type(file.name)
    return f"data:{kind};base64,{base64.b64encode(file.read_bytes()).decode()}"


class Embedder(Treeprocessor):
    """Rewrites one page so that it refers to no other file."""

    def __init__(self, page: Path, pages: list[Path]) -> None:
        super().__init__()
        self.page = page
        self.pages = pages
        self.pictures: list[Path] = []

    def run(self, root: Element) -> None:
        for link in root.iter("a"):
            self.redirect(link)
        for picture in root.iter("img"):
            self.pictures.append(self.page.parent / picture.attrib["src"])
            picture.set("src", make_data_uri(self.pictures[-1]))
        # A table cell writes a bar as \|, and Python-Markdown keeps the backslash in code.
        for code in root.iterfind(".//table//code"):
            code.text = (code.text or "").replace("\\|", "|")

    def redirect(self, link: Element) -> None:
        address = link.attrib["href"]
        if "://" in address:
            return
        path, _, heading = address.partition("#")
        target = (self.page.parent / path).resolve() if path else self.page
        if target in self.pages:
            link.set("href", f"#{target.stem}-{heading}" if heading else f"#{target.stem}")
        else:
            # A file for developers is not installed, so only the link's words stay.
            link.tag = "span"
            link.attrib.clear()


def list_in_contents(page: Path, title: dict[str, Any]) -> str:
    headings = "".join(f'<li><a href="#{heading["id"]}">{heading["name"]}</a></li>'
                       for heading in title["children"])
    return f'<li><a href="#{page.stem}">{title["name"]}</a><ul>{headings}</ul></li>'


def convert(page: Path, pages: list[Path]) -> Section:
    headings = TocExtension(
        baselevel=2, slugify=lambda text, separator: f"{page.stem}-{slugify(text, separator)}")
    converter = Markdown(extensions=["fenced_code", "tables", headings])
    embedder = Embedder(page, pages)
    converter.treeprocessors.register(embedder, "embedder", AFTER_INLINE_MARKUP)
    html = converter.convert(page.read_text(encoding="utf-8"))
    return Section(body=f'<section id="{page.stem}">\n{html}\n</section>',
                   entry_in_contents=list_in_contents(page, converter.toc_tokens[0]),
                   pictures=embedder.pictures)


def write_depfile(depfile: Path, output: Path, sources: list[Path]) -> None:
    """Tells ninja of the files that meson.build does not list."""
    target, *needs = (str(path).replace(" ", "\\ ") for path in (output, *sources))
    depfile.write_text(f"{target}: {' '.join(needs)}\n", encoding="utf-8")


def main(version: str, output: str, depfile: str, *page_names: str) -> None:
    pages = [Path(name).resolve() for name in page_names]
    sections = [convert(page, pages) for page in pages]
    manual = Template(TEMPLATE.read_text(encoding="utf-8")).substitute(
        version=version,
        style=STYLE.read_text(encoding="utf-8"),
        icon=make_data_uri(ICON),
        contents="\n".join(section.entry_in_contents for section in sections),
        sections="\n".join(section.body for section in sections))
    Path(output).write_text(manual, encoding="utf-8")
    pictures = [picture for section in sections for picture in section.pictures]
    write_depfile(Path(depfile), Path(output), [TEMPLATE, STYLE, ICON, *pictures])


if __name__ == "__main__":
    main(*sys.argv[1:])
