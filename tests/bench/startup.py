#!/usr/bin/env python3
"""Compares how soon, and in how much memory, the editor shows the sample and Tiled an 80 x 50 map.

    startup.py FOLDER_OF_THE_PROGRAMS

Each program starts on a screen of 1280 x 720 that is only a file. It has shown its document once
the screen looks as it will when it has come to rest. Starts alternate, and the medians count.
"""

import json
import mmap
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STARTS = 7
SECONDS_TO_REST = 1.5
# A blinking cursor or a late count changes fewer of the sampled bytes than this.
TOLERANCE = 0.02


def is_alike(first, second):
    return sum(a != b for a, b in zip(first, second)) <= TOLERANCE * len(first)


def start(command, screen, environment):
    """Gives the seconds until the document shows, and the peak resident mebibytes."""
    frames = [(0, screen[::499])]
    began = time.monotonic()
    with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as program:
        changed = None
        while changed is None or time.monotonic() - changed < SECONDS_TO_REST:
            if program.poll() is not None:
                sys.exit(f"{command[0]} ended before it showed anything.")
            time.sleep(0.005)
            frame = screen[::499]
            if frame != frames[-1][1] and not is_alike(frame, frames[-1][1]):
                changed = time.monotonic()
                frames.append((changed - began, frame))
        status = Path(f"/proc/{program.pid}/status").read_text()
        program.kill()
    time.sleep(0.3)
    return frames[-1][0], int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def write_documents(programs, folder):
    """The sample, and a map of one of its floors at 80 x 50."""
    def cli(*words):
        return subprocess.run([programs / "frostline-cli", *words], cwd=folder, check=True,
                              stdout=subprocess.PIPE).stdout

    cli("new", "sample.frostline.json")
    cli("new", "scratch.frostline.json", "--blank")
    zone, = json.loads((folder / "scratch.frostline.json").read_text())["zones"]
    floor = cli("generate", "scratch.frostline.json", "--seed", "1", "--depth", "1", "--json",
                "--set", f"zones.{zone}.width=80", "--set", f"zones.{zone}.height=50")
    (folder / "floor.txt").write_text("\n".join(json.loads(floor)["rows"]))
    cli("import", "scratch.frostline.json", "--level", "floor", "floor.txt")
    cli("export", "scratch.frostline.json", "--level", "floor", "floor.tmx")


def measure(programs, folder, display):
    with open(folder / "Xvfb_screen0", "rb") as file:
        screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": display}
    commands = [[programs / "frostline", folder / "sample.frostline.json"],
                ["tiled", folder / "floor.tmx"]]
    rounds = [[start(command, screen, environment) for command in commands]
              for _ in range(1 + STARTS)]
    # The first round only fills the caches.
    return [[statistics.median(values) for values in zip(*starts)] for starts in zip(*rounds[1:])]


def main(programs):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_documents(programs, folder)
        with subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24",
                               "-fbdir", folder], stdout=subprocess.PIPE, text=True) as server:
            try:
                ours, tileds = measure(programs, folder, ":" + server.stdout.readline().strip())
            finally:
                server.terminate()
    for what, unit, our, tiled in zip(("time", "memory"), ("s", "MiB"), ours, tileds):
        print(f"{'ok' if our <= tiled else 'BROKEN':6} start-up {what} / Tiled's: {our / tiled:.2f}"
              f" ({our:.3g} {unit} and {tiled:.3g} {unit}; at most 1)")
    return int(any(our > tiled for our, tiled in zip(ours, tileds)))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()) if len(sys.argv) == 2 else __doc__)
