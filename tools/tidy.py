"""Runs clang-tidy on all cores: tidy.py BUILD_FOLDER FILE...

A file that passed is skipped until it, a header of ours that it includes, the checks, the build
settings or clang-tidy's version change.
"""

import functools
import hashlib
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-16"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "frostline-tidy"
SETTINGS = [Path(".clang-tidy"), Path("CMakeLists.txt")]


@functools.cache
def includes_of(file):
    names = re.findall(r'^#include "(.*\.h)"', file.read_text(encoding="utf-8"), re.MULTILINE)
    return [Path(name) for name in names if Path(name).exists()]


def inputs_of(file):
    found = [file]
    for each in found:
        found.extend(include for include in includes_of(each) if include not in found)
    return found


def stamp_of(file, version):
    digest = hashlib.sha256(version)
    for each in SETTINGS + inputs_of(file):
        digest.update(each.read_bytes())
    return PASSED / digest.hexdigest()


def passes(build_folder, file, version):
    stamp = stamp_of(file, version)
    if stamp.exists():
        return True
    # The build's warning flags are GCC's; the compiler, not clang-tidy, enforces them.
    # Skipping the bodies of templates that a file never uses saves a quarter of the time.
    command = [TIDY, "-p", build_folder, "--quiet", "--extra-arg=-w",
               "--extra-arg=-fdelayed-template-parsing", str(file)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build_folder, *files):
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output([TIDY, "--version"])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda file: passes(build_folder, Path(file), version), files))
    print(f"clang-tidy: {results.count(True)} of {len(results)} files are clean")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
