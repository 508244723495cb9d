#!/usr/bin/env python3
"""Checks the manual's links: links_test.py CHECKOUT

Every relative link and #anchor resolves, every picture is shown, and the README lists every page.
The editor embeds only the README, the pages and the pictures, so no link may lead anywhere else.
"""

import re
import sys
from pathlib import Path

ROOT = Path(sys.argv[1]).resolve()
README = ROOT / "README.md"
PAGES = [ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
PICTURES = sorted((ROOT / "docs/images").glob("*"))


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page):
    """As GitHub and the editor's manual window name headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link as written, with its file and its anchor."""
    for link in re.findall(r"\]\(([^)]*)\)", re.sub(r"`[^`]*`", "", prose(page))):
        if not re.match(r"[a-z]+:", link):
            name, _, anchor = link.partition("#")
            yield link, (page.parent / name).resolve() if name else page, anchor


def faults():
    linked = {page: set() for page in [README, *PAGES]}
    for page, targets in linked.items():
        for link, target, anchor in links(page):
            targets.add(target)
            if target not in linked and target not in PICTURES:
                yield page, f"{link} is no page or picture of the manual"
            elif anchor and (target in PICTURES or anchor not in anchors(target)):
                yield page, f"{link} names no heading"
    for picture in PICTURES:
        if not any(picture in targets for targets in linked.values()):
            yield picture, "no page shows it"
    for page in PAGES:
        if page not in linked[README]:
            yield page, "the README does not list it"


found = [f"{file.relative_to(ROOT)}: {fault}" for file, fault in faults()]
sys.exit("\n".join(found) or None)
