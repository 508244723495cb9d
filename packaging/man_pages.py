#!/usr/bin/env python3
"""Fills in the man pages from the programs' own --help, so that the two cannot differ.

    man_pages.py FOLDER_OF_THE_PROGRAMS OUTPUT_FOLDER
"""

import gzip
import os
import re
import subprocess
import sys
from pathlib import Path
from string import Template

# A name, then its description, which may go on in more deeply indented lines.
ENTRY = re.compile(r"^  (\S.*?)  +(.*(?:\n   .*)*)", re.MULTILINE)


def output_of(*command):
    # In English, whatever the builder's locale and settings.
    environment = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "", "XDG_CONFIG_HOME": os.devnull}
    return subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE,
                          encoding="utf-8").stdout


def roff(text):
    return "\\&" + " ".join(text.split()).replace("\\", "\\e").replace("-", "\\-")


def options_in(help_text):
    return "\n".join(f".TP\n\\fB{roff(name)}\\fP\n{roff(description)}"
                     for name, description in ENTRY.findall(help_text) if name.startswith("-"))


def commands_of(program):
    sections = []
    for name, _ in ENTRY.findall(output_of(program, "--help")):
        help_text = output_of(program, name, "--help")
        usage, summary = help_text.splitlines()[:2]
        files = usage.partition(f"[options] {name}")[2]
        sections += [f".SS {roff(name + files)}", roff(summary), options_in(help_text)]
    return "\n".join(sections)


def main(programs, output):
    version = output_of(programs / "frostline-cli", "--version").split()[-1]
    parts = {"version": f"Frostline {version}",
             "options": options_in(output_of(programs / "frostline", "--help")),
             "commands": commands_of(programs / "frostline-cli")}
    for template in Path(__file__).parent.glob("*.1.in"):
        page = Template(template.read_text(encoding="utf-8")).substitute(parts)
        (output / f"{template.stem}.gz").write_bytes(gzip.compress(page.encode(), mtime=0))


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])) if len(sys.argv) == 3 else __doc__)
