#include "tests/support/test_projects.h"

#include "core/content/assignment.h"
#include "core/content/project_reader.h"
#include "tests/support/test_files.h"

namespace frostline::test {
namespace {

template <class Value>
Value orAbort(Result<Value> result) {
    if (!result) {
        qFatal("%s: %s", result.problem().path.toString().c_str(), result.problem().kind.sentence);
    }
    return *std::move(result);
}

} // namespace

Project minimalProject(const Assignments& assignments) {
    static const Project minimal =
        orAbort(readProject(readSource("tests/data/minimal.frostline.json")));
    return withAssignments(minimal, assignments);
}

Project firstSample(const Assignments& assignments) {
    static const Project sample =
        orAbort(readProject(readSource("tests/golden/sample_1.frostline.json")));
    return withAssignments(sample, assignments);
}

Project withAssignments(Project project, const Assignments& assignments) {
    for (const std::string& assignment : assignments) {
        project = orAbort(withAssignment(project, assignment));
    }
    return project;
}

Assignments inventions() {
    // NOLINTBEGIN(bugprone-suspicious-missing-comma)
    return {
        R"(constants={"pinch": {"value": 4}})",
        R"(counters={"coins": {"start": 6}})",
        R"(hazards.bomb={"moves_with_gem": true, "countdown": 2, "on_expire": "damage $pinch", )"
        R"("on_clear": "gain coins 1", "spawn_chance": 0.3})",
        R"(hazards.web={"blocks_swap": true, "cleared_by": "on", "layers": 2, )"
        R"("spawn_chance": 0.1})",
        R"(hazards.egg={"blocks_match": true, "countdown": 3, "on_expire": "summon aide"})",
        R"(enemies.aide={"hp": 5, "seat": {"type": "patrol"}, "intents": {"count": 2, )"
        R"("pool": {"nip": {"effects": "damage 1"}, "mend": {"effects": "heal 2 to allies"}}}, )"
        R"("traits": {"grief": {"trigger": "ally_died", "effects": "block 2"}}})",
        R"(enemies.boss={"hp": 24, "seat": {"type": "fixed"}, "intents": {"count": 2, )"
        R"("pool": {"pinch": {"effects": "damage $pinch; damage 1"}, )"
        R"("lay": {"effects": "hazard egg"}}}, "traits": {"rage": {"trigger": "damaged", )"
        R"("effects": "summon aide 2 if hp <= 12; become boss_2 if hp <= 12", "once": true}}, )"
        R"("power": 0.9, "on_victory": "offer shop"})",
        R"(enemies.boss_2={"hp": 20, "seat": {"type": "chaser"}, "intents": {"count": 2, )"
        R"("pool": {"bite": {"effects": "damage 3"}, )"
        R"("sweep": {"effects": "clear web; freeze"}}}, )"
        R"("traits": {"rise": {"trigger": "death", "effects": "become aide", "once": true}, )"
        R"("tick": {"trigger": "round_end", "effects": "damage 1"}}, "power": 1.25})",
        R"(enemies.ooze={"hp": 8, "seat": {"type": "evader"}, "intents": {"count": 2, )"
        R"("pool": {"slap": {"effects": "damage 2"}, "spit": {"effects": "hazard bomb"}}}, )"
        R"("traits": {"split": {"trigger": "death", "effects": "summon aide 2"}}})",
        R"(enemies.grub={"hp": 6, "traits": {"hatch": {"trigger": "death", )"
        R"("effects": "become ooze"}, "squeal": {"trigger": "damaged", )"
        R"("effects": "summon rat", "once": true}}})",
        R"(tables.new={"monsters": {"boss": 3, "ooze": 2, "grub": 2}, "pages": {"lunge": 1, )"
        R"("cleave": 2}, "items": {"healing": 1}})",
        R"(choices.shop={"show": 4, "stay_open": true, "currency": "coins", )"
        R"("options": {"prune": {"price": 2, "effects": "forget"}, )"
        R"("deeper": {"if": "$coins >= 5", "effects": "spend coins 1; offer prize"}}, )"
        R"("items": {"price": 3, "table": {"new": 1}}})",
        R"(choices.prize={"show": 2, "options": {"rest": {"effects": "heal 5; clear bomb"}}, )"
        R"("pages": {"table": {"new": 2}}})",
        R"(player.traits.warmth={"trigger": "ice_melted", "effects": "damage 1"})",
        "battle.on_victory=gain coins 2; offer prize",
        "zones.cellars.monsters.table.new=12"};
    // NOLINTEND(bugprone-suspicious-missing-comma)
}

Assignments floorInventions() {
    // NOLINTBEGIN(bugprone-suspicious-missing-comma)
    return {
        R"(objects={"spikes": {"trigger": "step", "hidden": true, "effects": "damage 2"}, )"
        R"("lever": {"once": true, "opens": "B"}, "plate": {"trigger": "step", "opens": "E"}, )"
        R"("spring": {"effects": "heal 3"}, "alarm": {"trigger": "step", "once": true, "effects": "summon rat; teleport"}})",
        R"(tables.traps={"objects": {"spikes": 3, "alarm": 1}, "items": {"healing": 1}})",
        R"(levels.gauntlet={"kind": "vault", "rows": ["#########", "#..1....#", "+..#..3.+", "#..2....#", "####E####", "###...###", "#########"], )"
        R"("groups": {"1": {"one_of": "way"}, "2": {"one_of": "way"}, "3": {"chance": 0.3}}, )"
        R"("objects": {"1,1": {"object": "plate"}, "4,1": {"table": "traps", "chance": 0.7}, "6,2": {"from_zone": true}}, )"
        R"("items": {"4,5": {"table": "traps"}}, "monsters": {"5,3": {"from_zone": true, "chance": 0.5}}})",
        R"(plans.loop={"rooms": {"entry": {"role": "start"}, "side": {"key": "a", "vault": "gauntlet"}, )"
        R"("hall": {"monsters": {"count": 1}}, "nook": {"object": "lever", "loot": {"count": 1}}, "exit": {"role": "stairs"}}, )"
        R"("passages": {"p1": {"from": "entry", "to": "side"}, "p2": {"from": "side", "to": "hall"}, "p3": {"from": "hall", "to": "entry"}, )"
        R"("p4": {"from": "hall", "to": "nook", "lock": "A"}, "p5": {"from": "hall", "to": "exit", "lock": "B"}}})",
        "zones.cellars.generator=plan",
        "zones.cellars.plans.loop=1",
        "zones.cellars.require=loops >= 1 and route_length > 20",
        R"(zones.cellars.objects={"count": 12, "table": {"traps": 3, "spring": 1}})"};
    // NOLINTEND(bugprone-suspicious-missing-comma)
}

std::string traitOn(const std::string& owner, const std::string& trigger,
                    const std::string& effects, bool once) {
    return owner + ".traits." + trigger + R"(={"trigger": ")" + trigger + R"(", "effects": ")" +
           effects + R"(", "once": )" + (once ? "true}" : "false}");
}

Assignments duel(const std::string& page, const std::string& intent) {
    return {"enemies.wisp.seat.type=fixed",
            "enemies.wisp.intents.count=1",
            "battle.escalation.add=0",
            R"(enemies.wisp.intents.pool={"only": {}})",
            "enemies.wisp.intents.pool.only.effects=" + intent,
            R"(player.deck={"step": 9})",
            R"(pages.step={"cost": 0, "inscription": 0})",
            "pages.step.effects=" + page};
}

Project sampleProject() {
    return orAbort(readProject(readSource("resources/sample.frostline.json")));
}

Assignments operator+(Assignments first, const Assignments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::shared_ptr<const Ruleset> minimalRules(const Assignments& assignments) {
    return compile(minimalProject(assignments));
}

Session::Session(const std::shared_ptr<const Ruleset>& rules, std::uint64_t seed,
                 const StartOptions& options)
    : game(orAbort(Game::begin(orAbort(Start::prepare(rules, options)), {seed}, log))) {}

Session wispFight(const Assignments& assignments, std::uint64_t seed, int wave) {
    return {minimalRules(assignments), seed, {.wave = wave, .enemies = {"wisp"}}};
}

} // namespace frostline::test
