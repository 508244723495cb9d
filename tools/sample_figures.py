"""Measures the sample campaign with frostline-cli, prints the figures of docs/sample.md, and exits
with 1 if one misses its aim. Run from the top of the checkout, after `./dev build`."""

import json
import subprocess
import sys
from pathlib import Path

CLI = "build/bin/frostline-cli"
SAMPLE = "resources/sample.frostline.json"
SEED_RANGES = ["1..2000", "100001..102000"]

missed = []


def lab(command, seeds, *flags):
    words = [CLI, command, SAMPLE, "--json", "--seeds", seeds, *flags]
    return json.loads(subprocess.run(words, stdout=subprocess.PIPE, check=True).stdout)


def aim(name, value, low, high):
    holds = low <= value <= high
    print(f"{'ok' if holds else 'MISSED':7}{name}: {value:.4g} (aim: {low:.4g} to {high:.4g})")
    if not holds:
        missed.append(name)


def aim_all(name, values, low, high):
    for key in (min(values, key=values.get), max(values, key=values.get)):
        aim(f"{name}, {key}", values[key], low, high)


def values_of(report, measure):
    return {key.removeprefix(measure + "."): figure["value"]
            for key, figure in report["figures"].items() if key.startswith(measure + ".")}


def win_rate_change(seeds, assignment):
    return lab("compare", seeds, "--set", assignment)["figures"]["win_rate"]["difference"]["value"]


def measure_runs(seeds):
    reports = {bot: lab("simulate", seeds, "--bot", bot) for bot in ("random", "greedy", "planner")}
    greedy = reports["greedy"]
    aim("random wins", reports["random"]["win_rate"], 0, 0.0099)
    aim("greedy wins", greedy["win_rate"], 0.15, 0.4)
    aim("planner wins", reports["planner"]["win_rate"], greedy["win_rate"] + 0.2, 0.8999)
    for bot, report in reports.items():
        aim(f"{bot} stalls and stalemates", report["stalled"] + report["stalemates"], 0, 0)
        aim(f"{bot} rounds a battle", report["figures"]["mean_rounds"]["value"], 3, 5)

    deaths = values_of(greedy, "deaths_by_depth")
    shares = {depth: rate / sum(deaths.values()) for depth, rate in deaths.items() if depth != "1"}
    aim_all("share of greedy's deaths by depth", shares, 0.03, 0.3)
    for bot in ("greedy", "planner"):
        causes = values_of(reports[bot], "death_cause.enemy")
        worst = max(causes, key=causes.get)
        aim(f"share of {bot}'s deaths, {worst}", causes[worst], 0, 0.25)
    aim("share of greedy's deaths, hunger", values_of(greedy, "death_cause")["hunger"], 0.02, 0.25)
    aim("win rate with ice at 0.5", win_rate_change(seeds, "ice.spawn_chance=0.5"), -1, -0.05)
    aim_all("page use", values_of(greedy, "page_use"), 0.3, 0.9)
    aim_all("item use", values_of(greedy, "item_use"), 0.2, 1)


def measure_kit(seeds):
    """What one more of each page and item in the starting kit does to greedy's win rate."""
    project = json.loads(Path(SAMPLE).read_text(encoding="utf-8"))
    items = [name for name, item in project["items"].items() if item["kind"] != "page"]
    for part, names in (("deck", project["pages"]), ("items", items)):
        held = project["player"][part]
        changes = {name: win_rate_change(seeds, f"player.{part}.{name}={held.get(name, 0) + 1}")
                   for name in names}
        print(f"{'':7}" + ", ".join(f"{name} {change:+.3f}" for name, change in changes.items()))
        aim_all(f"win rate with one more in {part}", changes, -0.07, 0.15)


for seed_range in SEED_RANGES:
    print(f"Seeds {seed_range}")
    measure_runs(seed_range)
print(f"Seeds {SEED_RANGES[0]}")
measure_kit(SEED_RANGES[0])
sys.exit(1 if missed else 0)
