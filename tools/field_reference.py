#!/usr/bin/env python3
"""Writes the manual's field reference from the schema that the command line prints.

    field_reference.py CLI update   rewrites docs/fields.md
    field_reference.py CLI check    fails if that would change it
"""

import difflib
import json
import subprocess
import sys
import textwrap
from pathlib import Path

PAGE = Path(__file__).resolve().parent.parent / "docs/fields.md"

# Fields that most entities have. Where one is just like an enemy's, it is listed only once.
SHARED_KEYS = ("name", "description", "look", "colour", "notes", "tags", "properties")

INTRODUCTION = """\
# Fields

Every field of a [project](formats.md), by the key path that
[`--set`](command-line.md#changing-values---set), sweeps and tuning take. `ID` stands for an id and
`X,Y` for a cell. An omitted field has its default, and a value out of range is a design problem.
`./dev docs` writes this page from `frostline-cli schema`.

| Type | Written as |
|---|---|
| whole, decimal | `3`, `0.25`; a decimal is kept to six places |
| curve | a whole number, or [whole numbers by depth](dungeon.md#curves) such as `{"1": 4, "3": 7}` |
| flag | `true` or `false` |
| choice | one of the words listed |
| text, texts | a string, a list of strings |
| local text | text, or `{"en": …, "ja": …}` |
| effects | text in the [effect grammar](effects.md) |
| look | the name of a [sprite](#sprites), one character, or a `data:image/png;base64,` URI |
| colour | red, green and blue, such as `[0.7, 0.9, 1.0]` |
| object | any JSON object |
| group | the fields below it; an optional one may be `null` or left out |
| table | entries by id or by cell |
"""


def type_of(field):
    kind = field.get("type")
    if "enum" in field or "const" in field:
        return "choice"
    if kind == ["integer", "object"]:
        return "curve"
    if kind == ["string", "object"]:
        return "local text"
    if kind == ["object", "null"]:
        return "optional group"
    if kind == "object":
        return "group" if "properties" in field else "table" if "propertyNames" in field else kind
    if kind == "array":
        return "texts" if field["items"]["type"] == "string" else "colour"
    if kind == "string":
        return "look" if "examples" in field else "effects" if "maxLength" in field else "text"
    return {"integer": "whole", "number": "decimal", "boolean": "flag"}[kind]


def range_of(field):
    """With its unit."""
    if "const" in field:
        return f"`{field['const']}`"
    if "enum" in field:
        return ", ".join(f"`{choice}`" for choice in field["enum"])
    numbers = field.get("items", field)
    bounds = f"{numbers['minimum']:,.10g} to {numbers['maximum']:,.10g}" if "minimum" in numbers else ""
    return f"{bounds.replace('-', '−')} {field.get('unit', '')}".strip()


def default_of(field):
    value = field.get("default", "")
    if value in ("", [], {}):
        return ""
    return f"`{value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}`"


def entry_of(table):
    """What stands for an entry's key, and the entry."""
    return "X,Y" if "," in table["propertyNames"]["pattern"] else "ID", table["additionalProperties"]


def sentence(*parts):
    return " ".join(part for part in parts if part)


def wrapped(text):
    return textwrap.fill(text, 100, break_on_hyphens=False)


class Reference:
    def __init__(self, schema):
        self.schema = schema
        enemy = entry_of(schema["properties"]["enemies"])[1]["properties"]
        self.shared = {key: enemy[key] for key in SHARED_KEYS}

    def is_shared(self, key, field):
        return self.shared.get(key) == field

    def own_fields(self, group):
        return [item for item in group["properties"].items() if not self.is_shared(*item)]

    def shared_note(self, group):
        keys = [f"`{key}`" for key, field in group.get("properties", {}).items()
                if self.is_shared(key, field)]
        return f"[Shared fields](#shared-fields): {', '.join(keys)}." if keys else ""

    def rows(self, path, field):
        """The field's row, then those of all that is inside it."""
        kind = type_of(field)
        label = f"**{field['title']}.**" if "title" in field else ""
        meaning = sentence(label, field.get("description"), self.shared_note(field))
        cells = [f"`{path}`", kind, range_of(field), default_of(field), meaning]
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"
        if kind == "table":
            key, entry = entry_of(field)
            yield from self.rows(f"{path}.{key}", entry)
        elif kind.endswith("group"):
            for key, member in self.own_fields(field):
                yield from self.rows(f"{path}.{key}", member)

    def section(self, title, words, fields):
        rows = [row for key, field in fields for row in self.rows(key, field)]
        header = ["| Key | Type | Range | Default | Meaning |", "|---|---|---|---|---|"]
        return "\n".join([f"## {title}", "", wrapped(words), "", *header, *rows, ""])

    def part(self, key, field):
        """The section of one of the project's groups or tables."""
        prefix, group = (f"{key}.ID", entry_of(field)[1]) if type_of(field) == "table" else (key, field)
        words = sentence(field.get("description"),
                         "It is optional." if type_of(field) == "optional group" else "",
                         f"Key paths begin with `{prefix}.`", self.shared_note(group))
        return self.section(field["title"], words, self.own_fields(group))

    def page(self):
        top = self.own_fields(self.schema)
        parts = [(key, field) for key, field in top if type_of(field).endswith(("group", "table"))]
        sprites = ", ".join(f"`{name}`" for name in self.shared["look"]["examples"])
        return "\n".join([
            INTRODUCTION,
            wrapped(" · ".join(f"[{field['title']}](#{field['title'].lower().replace(' ', '-')})"
                               for _, field in parts)) + "\n",
            self.section("Shared fields", "Play ignores these.", self.shared.items()),
            self.section("Project", sentence("The top of the file.", self.shared_note(self.schema)),
                         [item for item in top if item not in parts]),
            *(self.part(key, field) for key, field in parts),
            f"## Sprites\n\n{wrapped(sprites)}\n"])


def main(cli, mode):
    schema = json.loads(subprocess.run([cli, "schema"], stdout=subprocess.PIPE, check=True).stdout)
    current = Reference(schema).page()
    if mode == "update":
        PAGE.write_bytes(current.encode())
    elif (stored := PAGE.read_text(encoding="utf-8")) != current:
        changes = difflib.unified_diff(stored.splitlines(), current.splitlines(),
                                       "docs/fields.md", "the schema", n=0, lineterm="")
        sys.exit("\n".join([*changes, "docs/fields.md is stale. Run ./dev docs."]))


if __name__ == "__main__":
    if sys.argv[2:] not in (["update"], ["check"]):
        sys.exit(__doc__)
    main(*sys.argv[1:])
