#!/usr/bin/env python3
"""Runs the manual's examples of frostline-cli: examples_test.py CLI CHECKOUT [--full]

An example is a line of a code block that begins with the program and has no [optional] part.
A page's examples run in order, in a folder of their own. They play a hundredth of their seeds,
unless --full asks for them as written, which takes some minutes.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

CLI, ROOT = (Path(argument).resolve() for argument in sys.argv[1:3])
IS_FULL = sys.argv[3:] == ["--full"]
SHRINKING = 100

# These make the files that a reader would already have.
GIVEN = [
    "frostline-cli new game.frostline.json",
    "frostline-cli new old.frostline.json",
    "frostline-cli play old.frostline.json --seed 1 --record report.frostrun",
    "frostline-cli export old.frostline.json --level reading_room cave.tmx",
]


def examples(page):
    text = page.read_text(encoding="utf-8").replace("\\\n", "")
    lines = re.findall(r"^ *(?:build/bin/)?(frostline-cli .*)", text, flags=re.M)
    return [line for line in lines if "[" not in line]


def shrunk(command):
    if not re.match(r"\S+ (check|battle|find|simulate|compare|sweep|tune|worth|blame|goals|coverage) (?!.*frostrun)", command):
        return command
    if "--seeds" not in command:
        command += " --seeds 1..1000"
    return re.sub(r"(?<=--seeds )(\d+)\.\.(\d+)",
                  lambda seeds: f"{int(seeds[1]) // SHRINKING + 1}..{int(seeds[2]) // SHRINKING}",
                  command)


def exit_codes(command):
    """1 is the answer that a run or a project now differs, and may be the verdict on too few seeds."""
    if re.search(r" replay .*--set| diff ", command):
        return {1}
    return {0, 1} if not IS_FULL and re.search("--expect|--target|goals", command) else {0}


def faults(page, folder):
    commands = examples(page)
    givens = [command for command in GIVEN if commands and command not in commands]
    for command in givens + commands:
        done = subprocess.run(
            command if IS_FULL else shrunk(command), shell=True, cwd=folder, check=False,
            env={**os.environ, "PATH": f"{CLI.parent}{os.pathsep}{os.environ['PATH']}"},
            capture_output=True, text=True)
        if done.returncode not in exit_codes(command):
            yield f"{page.name}: {command}\nexits with {done.returncode}: {done.stderr}"


found = []
for each in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]:
    with tempfile.TemporaryDirectory() as scratch:
        found += faults(each, scratch)
sys.exit("\n".join(found) or None)
