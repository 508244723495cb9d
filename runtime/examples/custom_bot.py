#!/usr/bin/env python3
"""A bot of your own: custom_bot.py PROJECT FOLDER RUNS

It plays the page whose preview leaves the least harm coming, and leaves all else to `greedy`. Its
runs are recorded in FOLDER, for `frostline-cli report FOLDER`.
"""

import ctypes
import json
import sys
from pathlib import Path
from typing import Any

library = ctypes.CDLL("libfrostline.so.1")


def text_of(name: str, *arguments: Any) -> bytes:
    """Calls frostline_NAME, with any dict as JSON, and gives its reply."""
    reply = ctypes.c_char_p()
    passed = [json.dumps(each).encode() if isinstance(each, dict) else each for each in arguments]
    status = getattr(library, f"frostline_{name}")(*passed, ctypes.byref(reply))
    text = reply.value or b""
    library.frostline_free(reply)
    if status != 0:
        raise RuntimeError(text.decode())
    return text


def call(name: str, *arguments: Any) -> Any:
    return json.loads(text_of(name, *arguments))


def choose(run: ctypes.c_void_p, commands: list[dict[str, Any]]) -> Any:
    pages = [each for each in commands if each["command"] == "play_page"]
    if pages and not any(each["command"] == "swap" for each in commands):
        return min(pages, key=lambda page: int(call("run_preview", run, page)["forecast"]))
    return call("run_ask_bot", run, {"bot": "greedy"})


def play(project: ctypes.c_void_p, seed: int, file: Path) -> None:
    run = ctypes.c_void_p()
    call("run_start", project, {"seed": str(seed), "bot": "cautious"}, ctypes.byref(run))
    while commands := call("run_commands", run):
        call("run_apply", run, choose(run, commands))
    file.write_bytes(text_of("run_save", run))
    view = call("run_view", run)
    print(f"Seed {seed}: {view['outcome']} at depth {view['depth']}")
    library.frostline_run_free(run)


def main(project_file: str, folder: str, runs: str) -> None:
    design = Path(project_file).read_bytes()
    project = ctypes.c_void_p()
    call("project_load", design, ctypes.c_size_t(len(design)), ctypes.byref(project))
    Path(folder).mkdir(exist_ok=True)
    for seed in range(1, int(runs) + 1):
        play(project, seed, Path(folder) / f"cautious_{seed}.frostrun")
    library.frostline_project_free(project)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
