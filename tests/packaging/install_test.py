"""Installs into an empty folder, and uses what arrives there.

    install_test.py CMAKE BUILD_FOLDER
"""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CMAKE, BUILD = sys.argv[1:3]


class InstallTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.prefix = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.output_of(CMAKE, "--install", BUILD, "--prefix", cls.prefix)

    @classmethod
    def output_of(cls, *command, locale="C.UTF-8"):
        environment = {**os.environ, "LC_ALL": locale, "LANGUAGE": ""}
        return subprocess.run(command, cwd=cls.prefix, env=environment, check=True,
                              stdout=subprocess.PIPE, encoding="utf-8").stdout

    def test_the_command_line_plays_the_sample(self):
        self.output_of("bin/frostline-cli", "new", "a.frostline.json")
        report = self.output_of("bin/frostline-cli", "simulate", "a.frostline.json",
                                "--seeds", "1..3", "--json")
        self.assertEqual(json.loads(report)["runs"], 3)

    def test_both_programs_follow_the_locale(self):
        for program in ("bin/frostline", "bin/frostline-cli"):
            self.assertRegex(self.output_of(program, "--help", locale="ja_JP.UTF-8"), "[ぁ-ん]")
            self.assertNotRegex(self.output_of(program, "--help"), "[ぁ-ん]")

    def test_japanese_tables_line_up(self):
        self.output_of("bin/frostline-cli", "new", "b.frostline.json")
        report = self.output_of("bin/frostline-cli", "simulate", "b.frostline.json",
                                "--seeds", "1..3", locale="ja_JP.UTF-8")
        header, row = re.search(r"^(.*)\n(win_rate .*)$", report, re.MULTILINE).groups()

        def columns(line):
            return [len(line[:gap.end()].encode("cp932")) for gap in re.finditer("  +", line)]

        self.assertEqual(columns(header)[:3], columns(row)[:3])

    def test_the_only_header_and_library_are_the_runtimes(self):
        names = {file.name for file in self.prefix.rglob("*") if file.suffix in (".h", ".a", ".so")}
        self.assertEqual(names, {"frostline.h", "libfrostline.so"})

    @unittest.skipUnless(shutil.which("desktop-file-validate") and shutil.which("update-mime-database"),
                         "the desktop's tools are missing")
    def test_the_desktop_opens_projects_and_replays(self):
        share = self.prefix / "share"
        entry = share / "applications/frostline.desktop"
        self.assertEqual(self.output_of("desktop-file-validate", entry), "")
        self.assertTrue((share / "icons/hicolor/scalable/apps/frostline.svg").exists())
        self.output_of("update-mime-database", share / "mime")
        globs = re.findall(r"^(\S+):(\*\S+)$", (share / "mime/globs").read_text(), re.MULTILINE)
        self.assertEqual({glob for _, glob in globs}, {"*.frostline.json", "*.frostrun"})
        for mime_type, _ in globs:
            self.assertIn(mime_type + ";", entry.read_text(encoding="utf-8"))

    def test_the_man_pages_have_commands_and_flags(self):
        def page(name):
            file = self.prefix / f"share/man/man1/{name}.1.gz"
            return re.sub(r"\\&|\\(?=-)", "", gzip.decompress(file.read_bytes()).decode())

        self.assertIn("--seed <S>", page("frostline"))
        self.assertIn(".SS simulate PROJECT", page("frostline-cli"))
        self.assertIn("--threads", page("frostline-cli"))


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
