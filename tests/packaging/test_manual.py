"""The manual's commands print what it says, and its links lead somewhere."""

import os
import re

from harness import CLI, SOURCE, output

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
