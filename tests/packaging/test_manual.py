"""The manual's commands print what it says, and its links lead somewhere, in Help too."""

import base64
import os
import re
from html.parser import HTMLParser

from harness import BUILD, CLI, SOURCE, output

PAGES = [SOURCE / "README.md", *sorted((SOURCE / "docs").glob("*.md"))]


def test_commands_print_what_the_manual_says(folder):
    blocks = [block for page in PAGES
              for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL)]
    examples = [example.partition("\n") for block in blocks if "pleat-cli" in block
                for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]]
    assert len(examples) >= 5
    (folder / "resources").symlink_to(SOURCE / "resources")
    for command, _, expected in examples:
        printed = output("sh", "-c", command, cwd=folder,
                         env={"PATH": f"{CLI.parent}:{os.environ['PATH']}"})
        assert printed == expected, f"{command}\n{printed}"


def test_links_lead_somewhere(folder):
    links = [(page, link) for page in PAGES
             for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text())]
    assert links
    for page, link in links:
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), f"{page.name}: {link}"
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings], link


class Help(HTMLParser):
    """The HTML file that Help opens."""

    def __init__(self):
        super().__init__()
        self.tags = []
        self.html = (BUILD / "docs/manual.html").read_text()
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def values(self, attribute, of_tag=None):
        return [attributes[attribute] for tag, attributes in self.tags
                if attribute in attributes and of_tag in (None, tag)]

    def pages(self):
        return [SOURCE / f"docs/{name}.md" for name in self.values("id", "section")]


def test_help_has_the_pages_for_users(folder):
    names = {page.stem for page in Help().pages()}
    assert {"using", "cards", "command-line"} <= names
    assert not names & {"architecture", "figures", "translating"}


def test_links_in_help_stay_within_it(folder):
    manual = Help()
    places = manual.values("id")
    assert len(places) == len(set(places))
    links = {link for link in manual.values("href", "a") if "://" not in link}
    assert not links - {"#" + place for place in places}
    assert '<a href="#cards-flags">those of every card</a>' in manual.html


def test_help_holds_its_pictures(folder):
    manual = Help()
    wanted = [page.parent / name for page in manual.pages()
              for name in re.findall(r"!\[.*?\]\((.*?)\)", page.read_text())]
    sources = manual.values("src")
    assert wanted and all(source.startswith("data:image/") for source in sources)
    held = [base64.b64decode(source.partition(",")[2]) for source in sources]
    assert not [picture for picture in wanted if picture.read_bytes() not in held]


def test_help_shows_no_raw_markdown(folder):
    """Python-Markdown is stricter than some viewers: a list needs an empty line before it."""
    html = Help().html.partition("<main>")[2]
    prose = re.sub(r"<code.*?</code>", "", html, flags=re.DOTALL)
    markup = re.compile(r"\*\*|\]\(|\| ---|^ *(-|\d+\.) ")
    raw = [line for line in prose.splitlines() if markup.search(line)]
    assert not raw, raw
    assert "<code>--paper a4|letter|card</code>" in html
