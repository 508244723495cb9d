#!/usr/bin/env python3
"""Keeps the Japanese translation in step with the sources.

    translations.py LUPDATE update   adds new text to the .ts file, and drops what has gone
    translations.py LUPDATE check    fails on text that is missing, untranslated or mistranslated
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
JAPANESE = ROOT / "resources/translations/frostline_ja.ts"
SOURCES = ["app", "core", "editor", "widgets"]

# What a translation must keep: placeholders, markup and file patterns.
KEPT = re.compile(r"%L?\d|%[Fpv]|</?[a-z0-9]+>|\[\*\]|\*\.\w+")
MNEMONIC = re.compile(r"&([^&\s])")


def copy_sources(folder):
    """In the copy, FROSTLINE_TR is the macro that lupdate knows, with its context."""
    for top in SOURCES:
        for source in [*(ROOT / top).rglob("*.cpp"), *(ROOT / top).rglob("*.h")]:
            copy = folder / source.relative_to(ROOT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(source.read_bytes().replace(b"FROSTLINE_TR(", b'QT_TRANSLATE_NOOP("Core", '))


def update(lupdate, file):
    with tempfile.TemporaryDirectory() as folder:
        copy_sources(Path(folder))
        # Without locations, moving code changes no line of the file.
        done = subprocess.run(
            [lupdate, "-silent", "-I", ".", "-extensions", "cpp,h", "-locations", "none",
             "-no-obsolete", *SOURCES, "-ts", file],
            cwd=folder, capture_output=True, text=True, check=False)
    # lupdate only warns of text that it cannot extract, so any complaint is a failure.
    if done.returncode or done.stderr:
        sys.exit(done.stderr)


def mnemonics(text):
    return MNEMONIC.findall(text.replace("&&", "").upper())


def fault_of(message):
    source, translation = message.findtext("source"), message.findtext("translation")
    if not translation or message.find("translation").get("type") == "unfinished":
        return "is not translated"
    if set(KEPT.findall(source)) != set(KEPT.findall(translation)):
        return "has other placeholders or markup in Japanese"
    if mnemonics(source) != mnemonics(translation):
        return "has another mnemonic in Japanese"
    return None


def check(lupdate):
    with tempfile.TemporaryDirectory() as folder:
        current = shutil.copy(JAPANESE, folder)
        update(lupdate, current)
        contexts = ElementTree.parse(current).findall("context")
    faults = [f"{context.findtext('name')}: {message.findtext('source')!r} {fault}"
              for context in contexts for message in context.iter("message")
              if (fault := fault_of(message))]
    if faults or not contexts:
        sys.exit("\n".join([*faults, f"Run ./dev translate, then fill in {JAPANESE.name}."]))


if __name__ == "__main__":
    if sys.argv[2:] == ["update"]:
        update(sys.argv[1], JAPANESE)
    elif sys.argv[2:] == ["check"]:
        check(sys.argv[1])
    else:
        sys.exit(__doc__)
