"""Checks that includes follow the architecture's arrows. Run from the top of the checkout."""

import re
import sys
from pathlib import Path

# A file may include from its own layer and those before it.
LAYERS = [
    "core/base", "core/effects", "core/content", "core/diff", "core/grid", "core/reachability",
    "core/generation", "core/levels", "core/rules", "core/combat", "core/battle", "core/run",
    "core/replay", "core/bots", "runtime", "core/lab", "widgets",
    "editor/text", "editor/files", "editor/exchange", "editor/jobs", "editor/document",
    "editor/forms", "editor/play", "editor/screens/common", "editor/screens", "editor/window", "app",
]

# (files, includes that they must not have, reason)
BANS = [
    (r"core/|runtime/", r"Q|chrono$|ctime$|fstream$|filesystem$|iostream$|random$|unordered_",
     "the core has no Qt, clock or files, and nothing whose results vary by compiler"),
    (r".*\.h$", r"boost/graph/|boost/pending/|nlohmann/json\.hpp$",
     "Boost.Graph and JSON stay out of headers, for the sake of build time"),
    (r"editor/(text|files|exchange|jobs)/|app/cli/",
     r"widgets/|editor/(?!text/|files/|exchange/|jobs/)",
     "what the command line uses needs no display"),
    (r"(?!runtime/)", r"runtime/", "nothing else uses the runtime library"),
    (r"(?!editor/jobs/)", r"QtConcurrent|QThreadPool$|QFuture|thread$|future$",
     "background work goes through the Scheduler"),
]


def layer_of(path):
    return next((rank for rank, name in enumerate(LAYERS) if path.startswith(name + "/")), None)


def fault(path, include):
    for files, includes, reason in BANS:
        if re.match(files, path) and re.match(includes, include):
            return reason
    if layer_of(path) is None:
        return "this file's folder has no place in LAYERS"
    used = layer_of(include)
    if used is not None and used > layer_of(path):
        return f"{LAYERS[layer_of(path)]} may not use {LAYERS[used]}"
    if used == layer_of(path) == LAYERS.index("editor/screens"):
        if include.split("/")[2] != path.split("/")[2]:
            return "screens share only what is in editor/screens/common"
    return None


def faults():
    for top in ("core", "runtime", "widgets", "editor", "app"):
        for file in sorted([*Path(top).rglob("*.h"), *Path(top).rglob("*.cpp")]):
            for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
                include = re.match(r'#include ["<](.*)[">]', line)
                if include and (reason := fault(file.as_posix(), include[1])):
                    yield f"{file}:{number}: {include[1]}: {reason}"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
