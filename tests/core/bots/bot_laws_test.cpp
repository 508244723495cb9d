#include "core/bots/bot.h"
#include "core/content/node.h"
#include "core/lab/run_trace.h"
#include "core/replay/command_json.h"
#include "tests/support/random_projects.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_reports.h"
#include "tests/support/trials.h"

#include <QTest>

#include <nlohmann/json.hpp>

#include <set>

using namespace frostline;
using namespace frostline::test;

namespace {

/// A random design that can be played, with who plays it and from where.
struct RandomCase {
    explicit RandomCase(int number, int edits = 30)
        : seed{static_cast<std::uint64_t>(number)}, stream(seed, Purpose::Preview),
          bot(number % 8 == 7 ? BotKind::Expert : static_cast<BotKind>(number % 3)) {
        do {
            rules = randomRules(compile(firstSample()), stream, edits);
        } while (hasErrors(rules->problems()));
        options = {.depth = stream.between(1, std::min(rules->lastDepth(), 6))};
    }

    /// The first few hundred, in ids, and what the floors that they reached held.
    std::string commandsOn(const Project& project) {
        const Start start = *Start::prepare(compile(project, rules.get()), options);
        EventLog log = EventLog::silent();
        Result<Game> game = Game::begin(start, seed, log);
        std::string commands;
        for (Bot player(bot, seed);
             game && !game->state().isOver() && game->state().commands < 400;) {
            const Command command = player.nextCommand(PlayerView(*game));
            commands += commandJson(command, start.rules()).dump();
            noteWhatIsMet(*game);
            if (game->apply(command, log)) {
                break;
            }
        }
        return commands;
    }

    void noteWhatIsMet(const Game& game) {
        for (const Monster& monster : game.state().floor->monsters) {
            met.insert({"enemies", game.rules().enemies[monster.enemy].id});
        }
        for (const Pack::Stack& stack : game.state().pack.stacks()) {
            const ItemRules& item = game.rules().items[stack.item];
            met.insert({{"items", item.id}, {"pages", item.design->page}});
        }
        for (const PageId page : game.state().deck) {
            met.insert({"pages", game.rules().pages[page].id});
        }
    }

    Seed seed;
    RandomStream stream;
    BotKind bot;
    std::shared_ptr<const Ruleset> rules;
    StartOptions options;
    std::set<Path> met;
};

/// Every effect text says the same in other words, and whatever does nothing has more of it.
Project reworded(Project project) {
    for (const Path& leaf : playedLeavesOf(project)) {
        if (const Node node = Node(project).at(leaf); node.field().kind == FieldKind::Effects) {
            // Whatever runs, however idle, spends a trait that is `once`.
            const Node once = Node(project).at(leaf.parent() / "once");
            const std::string idle = once && once.as<bool>() ? "" : "heal 0; ";
            project =
                withLeaf(project, leaf,
                         idle + "block 9 if wave < distance - 999; " + node.as<std::string>());
        }
    }
    return withAssignments(
        project, {R"(items.penknife.traits.a={"trigger": "death", "effects": "block 0"})",
                  R"(items.apron.traits.a={"trigger": "round_start", "effects": "heal 0"})",
                  "hunger.hungry_below=0"});
}

/// Fields that only help the player when they get this much more.
std::pair<Path, Leaf> randomImprovement(const Project& project, RandomStream& stream) {
    const Path text =
        stream.pick(std::array<Path, 8>{{{"items", "bread", "effects"},
                                         {"items", "healing", "effects"},
                                         {"items", "darts", "effects"},
                                         {"pages", "step", "effects"},
                                         {"pages", "underline", "effects"},
                                         {"gems", "ward", "effects"},
                                         {"items", "penknife", "modifiers", "speed"},
                                         {"items", "penknife", "modifiers", "attack"}}});
    const Node node = Node(project).at(text);
    if (node.field().kind == FieldKind::Integer) {
        return {text, std::min(node.as<int>() + (text.back() == "speed" ? 40 : 1), 100)};
    }
    const std::string more = stream.pick(
        std::array{"heal 1", "block 2", "damage 2", "feed 50", "ink 1", "melt 1", "draw 1"});
    return {text, more + "; " + node.as<std::string>()};
}

double shareOf(const char* figure, const Assignments& edits,
               const StartOptions& options = {.depth = 5}) {
    const Assignments blanks = {"items.x={}", "items.x.traits.t={}", "pages.x={}"};
    const Start start = *Start::prepare(compile(firstSample(blanks + edits)), options);
    return reportOn(start, {{1}, {8}}, BotKind::Greedy).estimate(*parseFigure(figure))->value;
}

Assignments strongStatuses() {
    return {R"(statuses.might={"harmful": true, "modifiers": {"attack": 30}})",
            R"(statuses.doom={"harmful": false, "effects": "lose_hp 30"})",
            R"(statuses.exposed={"harmful": false, "damage_taken": 3})"};
}

constexpr std::array strongEffects = {"damage 50 to all",       "status might 3 to self",
                                      "status doom 3 to foe",   "status exposed 3 to foe; damage 9",
                                      "ink 9; draw 5; swaps 2", "block 99; strike 9 to all"};

} // namespace

class BotLawsTest : public QObject {
    Q_OBJECT

private slots:
    void effectTextThatDoesTheSameGivesTheSameCommands() {
        for (int number = 0; number < trials(24); ++number) {
            RandomCase test(number);
            const std::string commands = test.commandsOn(test.rules->project);
            QVERIFY2(test.commandsOn(reworded(test.rules->project)) == commands,
                     qPrintable(QString::number(number)));
        }
    }

    void editsToWhatARunHasNotMetChangeNoCommand() {
        int edited = 0;
        for (int number = 0; number < trials(24); ++number) {
            RandomCase test(number);
            const std::string commands = test.commandsOn(test.rules->project);
            Project project = withAssignments(
                test.rules->project,
                {R"(pages.aa={"effects": "damage 99"})", R"(statuses.aa={})",
                 R"(items.aa={"effects": "feed 999"})", R"(enemies.aa={"hp": 999})"});
            for (const Path& leaf : playedLeavesOf(test.rules->project)) {
                // These few decide what floors hold.
                const bool isMet = leaf.size() < 3 || test.met.contains({leaf[0], leaf[1]}) ||
                                   leaf[2] == "rarity" || leaf[2] == "kind";
                if (!isMet &&
                    std::set<std::string>{"enemies", "items", "pages"}.contains(leaf[0]) &&
                    test.stream.below(25) == 0) {
                    const Project tried = withRandomLeaf(project, leaf, test.stream);
                    if (!hasErrors(compile(tried, test.rules.get())->problems())) {
                        project = tried;
                        ++edited;
                    }
                }
            }
            QVERIFY2(test.commandsOn(project) == commands, qPrintable(QString::number(number)));
        }
        QVERIFY(edited > trials(200));
    }

    void aStrictlyBetterThingNeverScoresSignificantlyWorse() {
        const int cases = trials(20);
        int differing = 0;
        for (int number = 0; number < cases; ++number) {
            RandomCase test(number, 10);
            const auto [leaf, better] = randomImprovement(test.rules->project, test.stream);
            const StartOptions options{.depth = test.rules->lastDepth() - 1};
            const PairedReport report =
                pairedReportOn(*Start::prepare(test.rules, options),
                               *Start::prepare(compile(withLeaf(test.rules->project, leaf, better),
                                                       test.rules.get()),
                                               options),
                               {{1}, {80}}, BotKind::Greedy);
            const PairedTally& scores = report.figures.at({Measure::MeanScore}).tally;
            QVERIFY2(scores.after.amount >= scores.before.amount ||
                         scores.chanceOfLuck(Scale::Mean) > 0.05 / cases,
                     leaf.toString().c_str());
            differing += scores.changedSeeds > 0 ? 1 : 0;
        }
        QVERIFY(differing >= cases / 2);
    }

    void aStrongThingIsUsedWhateverItsKind() {
        RandomStream stream({1}, Purpose::Preview);
        for (const std::string effects : strongEffects) {
            const std::string kind =
                stream.pick(std::array{"potion", "scroll", "food", "ammunition"});
            const std::string slot = stream.pick(std::array{"weapon", "armour"});
            const std::vector<std::pair<const char*, Assignments>> things = {
                {"item_use.x",
                 {"items.x.kind=" + kind, "items.x.effects=" + effects, "player.items.x=1"}},
                {"item_use.x",
                 {"items.x.kind=" + slot, "items.x.traits.t.trigger=round_start",
                  "items.x.traits.t.effects=" + effects, "player.items.x=1"}},
                {"item_use.x",
                 {"pages.x.effects=" + effects, "items.x.kind=page", "items.x.page=x",
                  "player.items.x=1"}},
                {"page_use.x", {"pages.x.effects=" + effects, "player.deck.x=1"}}};
            for (const auto& [figure, edits] : things) {
                QVERIFY2(shareOf(figure, strongStatuses() + edits) >= 0.75,
                         (edits.front() + ' ' + effects).c_str());
            }
        }
    }

    void aStrongThingIsUsedInAGameOfBumpsToo() {
        const Assignments brutes = {"zones.cellars.monsters.table.wisp=0", "enemies.rat.hp=30",
                                    "enemies.rat.attack=4", "player.items.x=1"};
        for (
            const char* item :
            {R"(items.x={"kind": "scroll", "effects": "damage 50 to all"})",
             R"(items.x={"kind": "armour", "traits": {"t": {"trigger": "damaged", "effects": "damage 50"}}})"}) {
            const Report report =
                reportOn(*Start::prepare(minimalRules(Assignments{item} + brutes), {}), {{1}, {8}},
                         BotKind::Greedy);
            QVERIFY2(report.estimate({Measure::ItemUse, 0, "x"})->value >= 0.75, item);
        }
    }

    void whatHarmsOrDoesNothingIsLeftAlone() {
        QVERIFY(shareOf("page_use.x", {"pages.x.cost=3", "pages.x.effects=status haste 3",
                                       "player.deck.x=1"}) < 0.05);
        QCOMPARE(shareOf("item_use.x", {"items.x.effects=heal 5; lose_hp 9", "player.items.x=1"}),
                 0.0);
        QCOMPARE(shareOf("item_use.x", {"pages.x.cost=3", "items.x.kind=page", "items.x.page=x",
                                        "player.items.x=1"}),
                 0.0);

        const auto cursed =
            compile(firstSample({R"(items.x={"kind": "armour", "modifiers": {"defence": 1},
                                                 "traits": {"t": {"trigger": "round_start", "effects": "lose_hp 15"}}})",
                                 "player.items.x=1"}));
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            const ObservedRun run =
                observeRun(*Start::prepare(cursed, {.depth = 5}), {seed}, BotKind::Greedy);
            QVERIFY(!run.end.hero.equipment.holds(*cursed->items.find("x")));
        }
    }

    void aGiftOrAHiddenCatchDoesNotLeadItAstray() {
        const auto depthWith = [](const Assignments& edits) {
            return shareOf("mean_depth", edits, {});
        };
        const double plain = depthWith({});
        for (const Assignments& edits : std::vector<Assignments>{
                 {"items.x.effects=heal 1", "player.items.x=999"},
                 {"items.x.kind=food", "items.x.effects=feed 1", "player.items.x=999"},
                 {"pages.x.effects=damage 8; blank 99", "items.x.kind=page", "items.x.page=x",
                  "player.items.x=1"},
                 {"items.x.kind=weapon", "items.x.modifiers.attack=20",
                  "items.x.traits.t.effects=lose_hp 999 if wave == 5", "player.items.x=1"}}) {
            QVERIFY2(depthWith(edits) > plain - 1.5, edits.front().c_str());
        }
        QVERIFY(shareOf("item_use.x",
                        {R"(statuses.quick={"modifiers": {"speed": 300}})",
                         "items.x.effects=status quick 9999 to self", "player.items.x=1"},
                        {}) >= 0.5);
    }

    void aPageThatFeedsIsPlayedWhenFoodIsShort() {
        const Assignments page = {"pages.x.cost=0", "pages.x.effects=feed 300", "player.deck.x=1"};
        QVERIFY(shareOf("page_use.x", page + Assignments{"hunger.food=200"}) > 0.4);
        QVERIFY(shareOf("page_use.x", page + Assignments{"hunger.per_action=0"}) < 0.05);
    }
};

FROSTLINE_TEST(BotLawsTest)
#include "bot_laws_test.moc"
