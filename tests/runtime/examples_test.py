"""Builds and runs the library's examples against an installed copy.

    examples_test.py CMAKE BUILD_FOLDER
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CMAKE, BUILD = sys.argv[1:3]
GAME = "game.frostline.json"


@unittest.skipIf(os.environ.get("FROSTLINE_SANITIZED"), "a sanitized library needs its runtime")
class ExamplesTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.prefix = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run([CMAKE, "--install", BUILD, "--prefix", cls.prefix], check=True,
                       stdout=subprocess.DEVNULL)
        cls.library = next(cls.prefix.glob("lib*/**/libfrostline.so.1"))
        cls.examples = cls.prefix / "share/doc/libfrostline/examples"
        cls.output_of("bin/frostline-cli", "new", GAME)

    @classmethod
    def output_of(cls, *command, typed=""):
        folder = cls.library.parent
        packages = f"{folder}/pkgconfig:{os.environ.get('PKG_CONFIG_PATH', '')}"
        environment = {**os.environ, "LD_LIBRARY_PATH": folder, "PKG_CONFIG_PATH": packages}
        return subprocess.run(command, cwd=cls.prefix, env=environment, check=True, input=typed,
                              stdout=subprocess.PIPE, encoding="utf-8").stdout

    def json_of(self, *arguments):
        return json.loads(self.output_of("bin/frostline-cli", *arguments, "--json"))

    def test_the_game_builds_with_cmake_and_plays_as_the_command_line_does(self):
        self.output_of(CMAKE, "-S", self.examples, "-B", "built", "-G", "Ninja",
                       f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.output_of(CMAKE, "--build", "built")
        shown = self.output_of("built/terminal_game", GAME, "7", "bot.frostrun", typed="b\n" * 9999)
        self.assertIn("forecast", shown)
        replayed = self.json_of("replay", "bot.frostrun")
        played = self.json_of("play", GAME, "--seed", "7", "--bot", "planner")
        self.assertTrue(replayed["ok"])
        self.assertEqual(replayed["hash"], played["hash"])

    def test_the_game_builds_with_pkg_config_and_takes_typed_commands(self):
        flags = self.output_of("pkg-config", "--cflags", "--libs", "frostline", "jansson")
        self.output_of(os.environ.get("CC", "cc"), "-std=c11", "-Wall", "-Wextra", "-Wpedantic",
                       "-Werror", self.examples / "terminal_game.c", "-o", "game",
                       *shlex.split(flags), *shlex.split(os.environ.get("LDFLAGS", "")))
        self.output_of("./game", GAME, "7", "typed.frostrun", typed="1\nnonsense\n2\n999\nq\n1\n")
        self.assertEqual(self.json_of("replay", "typed.frostrun")["commands"], 2)

    def test_report_reads_the_custom_bots_runs(self):
        said = self.output_of(sys.executable, self.examples / "custom_bot.py", GAME, "runs", "3")
        depths = [int(depth) for depth in re.findall(r"at depth (\d+)", said)]
        report = self.json_of("report", "runs")
        self.assertEqual(report["runs"], 3)
        self.assertAlmostEqual(report["figures"]["mean_depth"]["value"], sum(depths) / 3, places=2)

    def test_it_exports_its_header_and_no_more_and_needs_no_qt(self):
        header = (self.prefix / "include/frostline.h").read_text(encoding="utf-8")
        symbols = self.output_of("nm", "--dynamic", "--defined-only", self.library)
        self.assertEqual({line.split()[-1] for line in symbols.splitlines()},
                         set(re.findall(r"(frostline_\w+)\(", header)))
        needed = re.findall(r"NEEDED.*\[(.*?)\.so", self.output_of("readelf", "-d", self.library))
        self.assertIn("libc", needed)
        self.assertEqual([name for name in needed if not name.startswith("ld-linux")
                          and name not in ("libstdc++", "libgcc_s", "libm", "libc")], [])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
