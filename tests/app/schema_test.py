"""schema_test.py CLI SOURCE_FOLDER: holds `schema` to an independent validator."""

import copy
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from jsonschema import Draft7Validator

cli, source = sys.argv[1], Path(sys.argv[2])
schema = json.loads(subprocess.run([cli, "schema"], stdout=subprocess.PIPE, check=True).stdout)
Draft7Validator.check_schema(schema)
validator = Draft7Validator(schema)

for pattern in ("resources/*.frostline.json", "tests/data/**/*.frostline.json"):
    files = list(source.glob(pattern))
    assert files, pattern
    for file in files:
        validator.validate(json.loads(file.read_text(encoding="utf-8")))

minimal = json.loads((source / "tests/data/minimal.frostline.json").read_text(encoding="utf-8"))


def verdicts(path, value):
    """Whether the schema, and `check`, accept the minimal project with this one change."""
    project = place = copy.deepcopy(minimal)
    *parents, last = path.split(".")
    for key in parents:
        place = place.setdefault(key, {})
    place[last] = value
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "edited.json"
        file.write_text(json.dumps(project), encoding="utf-8")
        check = subprocess.run([cli, "check", file, "--seeds", "1"], capture_output=True, check=False)
    return validator.is_valid(project), check.returncode == 0


SOUND = [("enemies.wisp.hp", 9999), ("enemies.wisp.hp", 3.0), ("enemies.wisp.intents", None),
         ("enemies.wisp.name", {"ja": "鬼火"}), ("ice.spawn_chance", 1), ("properties", {"a": [1]}),
         ("zones.cellars.width", {"1": 16, "2": 40}), ("enemies.rat.look", "鼠"),
         ("levels.den", {"kind": "vault", "rows": [".1."], "groups": {"1": {"chance": 1}}}),
         ("plans.two", {"rooms": {"up": {"role": "start"}, "down": {"role": "stairs"}},
                        "passages": {"way": {"from": "up", "to": "down"}}})]
FAULTY = [("enemies.wisp.hp", 10000), ("enemies.wisp.hp", 2.5), ("enemies.wisp.hp", "40"),
          ("enemies.wisp.hpp", 1), ("enemies.Big Rat", {}), ("enemies.wisp.seat.type", "sitter"),
          ("enemies.wisp.name", {"fr": "feu"}), ("ice.spawn_chance", 1.5), ("ice.colour", [1, 1]),
          ("ice.colour", [1, 1, 2]), ("zones.cellars.width", {"1": 15}), ("zones.cellars.width", {}),
          ("zones.cellars.width", {"top": 40}), ("version", 2), ("format", "other"), ("player", None),
          ("levels.hall", {"rows": ["<.>"], "items": {"middle": {}}})]
for changes, expected in ((SOUND, True), (FAULTY, False)):
    for change in changes:
        assert verdicts(*change) == (expected, expected), (change, verdicts(*change))

hp = schema["properties"]["enemies"]["additionalProperties"]["properties"]["hp"]
assert hp["default"] == 10 and hp["title"] == "HP" and hp["description"], hp
