#include "core/bots/bot.h"
#include "core/lab/run_trace.h"
#include "core/replay/recording.h"
#include "core/replay/replay_reader.h"
#include "core/replay/verification.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_replays.h"
#include "tests/support/trials.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

constexpr int seeds = 20;

/// On how many seeds the bot answers the choice with each option, after any answers before it.
std::map<std::string, int> answersTo(const std::string& choice, const Assignments& edits = {},
                                     int earlierAnswers = 0) {
    const auto rules =
        minimalRules(drawnFloor({"<...>"}, edits + Assignments{"choices.it=" + choice}));
    std::map<std::string, int> answers;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        Session run(rules, seed, {.hp = 30, .offer = "it"});
        Bot bot(BotKind::Greedy, {seed});
        for (int left = earlierAnswers; left > 0; --left) {
            run.apply(bot.nextCommand(PlayerView(run.game)));
        }
        const auto answer = std::get<Choose>(bot.nextCommand(PlayerView(run.game)));
        ++answers[answer.option ? rules->idOf(*answer.option) : "skip"];
    }
    return answers;
}

std::string between(const std::string& better, const std::string& worse) {
    return R"({"skip": true, "options": {"good": {"effects": ")" + better +
           R"("}, "bad": {"effects": ")" + worse + "\"}}}";
}

Assignments rewards() {
    return {"counters.coins={}",
            R"(pages.smite={"cost": 1, "effects": "damage 14"})",
            R"(pages.blot={"cost": 2, "effects": "lose_hp 2"})",
            R"(items.sword={"kind": "armour", "modifiers": {"defence": 3}})",
            R"(items.twig={"kind": "weapon"})",
            R"(items.tonic={"effects": "heal 25"})"};
}

template <class Count>
int overFights(const Assignments& edits, BotKind bot, Count count) {
    const Start start = *Start::prepare(minimalRules(edits), {.hp = 300, .enemies = {"wisp"}});
    int sum = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        sum += count(observeRun(start, {seed}, bot));
    }
    return sum;
}

} // namespace

class BotInventionsTest : public QObject {
    Q_OBJECT

private slots:
    void itPicksTheBetterReward() {
        for (const auto& [better, worse] : {std::pair{"heal 20", "heal 5"},
                                            {"learn smite", "learn blot"},
                                            {"learn smite", "heal 3"},
                                            {"give sword", "give twig"},
                                            {"give tonic", "heal 2"},
                                            {"gain coins 9", "gain coins 2"},
                                            {"heal 1", "learn smite; lose_hp 30"}}) {
            QVERIFY2(answersTo(between(better, worse), rewards())["good"] == seeds, better);
        }
        QCOMPARE(answersTo(between("learn blot", "lose_hp 1"), rewards())["skip"], seeds);
    }

    void itForgetsABadPage() {
        const Assignments cursed = rewards() + Assignments{"player.deck.blot=1"};
        QCOMPARE(answersTo(between("forget", ""), cursed)["good"], seeds);
        QCOMPARE(answersTo(between("forget", ""), cursed, 1)["page.blot"], seeds);
    }

    void itBuysWhatIsWorthItsPriceAndLeavesTheRest() {
        const std::string shop =
            R"({"stay_open": true, "currency": "coins", "pages": {"price": 4, "table": {"smite": 1, "blot": 1}}})";
        const Assignments rich = rewards() + Assignments{"counters.coins.start=20"};
        QCOMPARE(answersTo(shop, rich)["page.smite"], seeds);
        QCOMPARE(answersTo(shop, rich, 1)["skip"], seeds);
    }

    void itDefusesABombThatWouldHurt() {
        const auto expired = [](const ObservedRun& run) { return run.ledger.hazards[0].expired; };
        const Assignments bombs = {
            R"(hazards.bomb={"moves_with_gem": true, "countdown": 3, "spawn_chance": 0.4})",
            "enemies.wisp.hp=120"};
        for (const BotKind bot : {BotKind::Greedy, BotKind::Planner}) {
            const int harmless = overFights(bombs, bot, expired);
            const int harmful =
                overFights(bombs + Assignments{"hazards.bomb.on_expire=damage 15"}, bot, expired);
            QVERIFY2(3 * harmful < 2 * harmless,
                     qPrintable(QString("%1 of %2").arg(harmful).arg(harmless)));
        }
    }

    void itDoesNotShrinkFromAPhaseOrASplit() {
        const Assignments cast = {
            R"(enemies.ogre={"hp": 40, "intents": {"pool": {"a": {"effects": "damage 1"}}}})",
            "player.hp=300"};
        const auto isSlow = [](const ObservedRun& run) {
            return run.outcome != Outcome::Victory || run.ledger.longestBattle > 16 ? 1 : 0;
        };
        for (const std::string& trait :
             {traitOn("enemies.wisp", "death", "summon ogre 2"),
              traitOn("enemies.wisp", "death", "become ogre"),
              traitOn("enemies.wisp", "damaged", "become ogre if hp < 20; heal 99 if hp < 20")}) {
            QCOMPARE(overFights(cast + Assignments{trait}, BotKind::Greedy, isSlow), 0);
        }
    }

    void wholeRunsNeverStallAndTheirReplaysVerify() {
        const auto rules = compile(firstSample(inventions()));
        for (std::uint64_t seed = 1; seed <= static_cast<std::uint64_t>(std::max(trials(4), 1));
             ++seed) {
            const Result<ReplayFile> file = readReplay(writeReplay(botReplay(rules, seed)));
            QVERIFY(file && file->replay.outcome != Outcome::Unfinished);
            EventLog log;
            QVERIFY(!verify(file->replay, log)->divergence);
            QVERIFY(!Session::eventsOf<event::OptionChosen>(log.take()).empty());
        }
    }
};

FROSTLINE_TEST(BotInventionsTest)
#include "bot_inventions_test.moc"
