"""Runs clang-tidy on all cores: tidy.py BUILD_FOLDER FILE...

Nearly all of its time goes on the system headers, so files with the same flags are checked together,
as one translation unit. A batch that fails is halved until the faulty files stand alone.

A file that passed is skipped until it, a header of ours that it includes, the checks, the build
settings or clang-tidy's version change.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

TIDY = "clang-tidy-16"
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "frostline-tidy"
SETTINGS = [Path(".clang-tidy"), Path("CMakeLists.txt")]
BATCH_SIZE = 30


@functools.cache
def text_of(file):
    return file.read_text(encoding="utf-8")


@functools.cache
def includes_of(file):
    names = re.findall(r'^#include "(.*\.h)"', text_of(file), re.MULTILINE)
    return [Path(name) for name in names if Path(name).exists()]


@functools.cache
def stamp_of(file, version):
    inputs = [file]
    for each in inputs:
        inputs.extend(include for include in includes_of(each) if include not in inputs)
    digest = hashlib.sha256(version)
    for each in SETTINGS + inputs:
        digest.update(each.read_bytes())
    return PASSED / digest.hexdigest()


def local_names(file):
    """What its unnamed namespaces declare, near enough: a miss costs only time."""
    blocks = re.findall(r"^namespace \{$(.*?)^\} // namespace$", text_of(file), re.M | re.S)
    return set(re.findall(r"^(?=\w)[^({=\[\n]*?(\w+)(?: final)?(?: : .*?)? ?[({=\[;]", "".join(blocks), re.M))


def flags_by_file(build_folder):
    """Warning flags are left out, since the compiler enforces those; so is the precompiled header,
    which would hide a missing include."""
    flags = {}
    for entry in json.loads((Path(build_folder) / "compile_commands.json").read_text()):
        words = shlex.split(re.sub(r" -include \S+cmake_pch\.hxx", "", entry["command"]))
        unit = Path(entry["file"])
        is_batch = unit.parent.name == "Unity"
        for file in re.findall(r'#include "(.*)"', text_of(unit)) if is_batch else [unit]:
            flags[Path(file).resolve()] = tuple(
                word for word in words[1:words.index("-o")] if not word.startswith("-W"))
    return flags


@dataclass
class Batch:
    flags: tuple
    files: list = field(default_factory=list)
    names: set = field(default_factory=set)

    def takes(self, file, flags):
        return (flags == self.flags and len(self.files) < BATCH_SIZE
                and self.names.isdisjoint(local_names(file)))


def batches_of(files, build_folder):
    known = flags_by_file(build_folder)
    batches = []
    for file in files:
        flags = known[file.resolve()]
        batch = next((each for each in batches if each.takes(file, flags)), None)
        if batch is None:
            batches.append(batch := Batch(flags))
        batch.files.append(file)
        batch.names |= local_names(file)
    return batches


def run_tidy(files, flags):
    with tempfile.NamedTemporaryFile("w", suffix=".cpp", encoding="utf-8") as unit:
        unit.writelines(f'#include "{file.resolve()}"\n' for file in files)
        unit.flush()
        # Skipping the bodies of templates that are never used saves a quarter of the time.
        command = [TIDY, "--quiet", "--config-file=.clang-tidy", unit.name, "--", *flags, "-w",
                   "-fdelayed-template-parsing"]
        return subprocess.run(command, capture_output=True, text=True, check=False)


def faulty_among(files, flags, version):
    result = run_tidy(files, flags)
    if result.returncode == 0:
        for file in files:
            stamp_of(file, version).touch()
        return 0
    if len(files) == 1:
        print(result.stdout or result.stderr, flush=True)
        return 1
    half = len(files) // 2
    return faulty_among(files[:half], flags, version) + faulty_among(files[half:], flags, version)


def main(build_folder, *names):
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output([TIDY, "--version"])
    due = [Path(name) for name in names if not stamp_of(Path(name), version).exists()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        faulty = sum(pool.map(lambda batch: faulty_among(batch.files, batch.flags, version),
                              batches_of(due, build_folder)))
    print(f"clang-tidy: {len(names) - faulty} of {len(names)} files are clean")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
