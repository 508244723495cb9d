#include "core/battle/forecast.h"
#include "core/bots/bot.h"
#include "core/content/project_reader.h"
#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "core/replay/event_json.h"
#include "core/run/state_description.h"
#include "tests/core/run/invariants.h"
#include "tests/support/random_projects.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/trials.h"

#include <QTest>

#include <nlohmann/json.hpp>

#include <set>

using namespace frostline;
using namespace frostline::test;

namespace {

/// Any command at all, with ids and targets that may be out of range.
Command randomCommand(const Ruleset& rules, RandomStream& stream) {
    const auto anyOf = [&](const auto& table) {
        return static_cast<std::size_t>(stream.below(static_cast<int>(table.size()) + 1));
    };
    const std::optional<int> target =
        stream.below(2) == 0 ? std::nullopt : std::optional(stream.between(-1, 6));
    const Point cell{stream.between(-1, 8), stream.between(-1, 8)};
    const Direction direction = stream.pick(allDirections);
    const ItemId item(anyOf(rules.items));
    const auto cheat = static_cast<CheatKind>(stream.below(4));
    switch (stream.below(15)) {
    case 14:
        return cell.x < 2 ? Choose{} : Choose{OptionKey(PageId(anyOf(rules.pages)))};
    case 0:
        return stream.pick(std::array<Command, 4>{Wait{}, Descend{}, EndRound{}, UseObject{}});
    case 1:
        return Cheat{cheat, cell.x, Spawn(EnemyId(anyOf(rules.enemies)))};
    case 2:
    case 3:
        return Cheat{CheatKind::Spawn, 0, item};
    case 4:
    case 5:
        return Swap{cell, cell + direction, target};
    case 6:
    case 7:
        return PlayPage{{PageId(anyOf(rules.pages)), cell.x < 2}, target};
    case 8:
        return Move{direction};
    default:
        return UseItem{item, target};
    }
}

struct Counts {
    int accepted = 0;
    int refused = 0;
    std::set<std::size_t> kindsOfEvent;
};

/// The state without what no view shows: streams, the order of face-down piles, and monsters'
/// minds.
nlohmann::json visiblePartOf(const Game& game) {
    nlohmann::json state = describeState(game);
    const std::function<void(nlohmann::json&)> dropHidden = [&](nlohmann::json& value) {
        if (value.is_object()) {
            for (const char* key :
                 {"streams",      "roaming_stream", "drop_stream",     "intent_stream",
                  "seat_stream",  "energy",         "starving",        "post",
                  "trail",        "heading",        "heading_left",    "patrol",
                  "waypoint",     "guards",         "commands",        "crossings",
                  "just_crossed", "waiting_offers", "offers_in_a_row", "offers_drawn"}) {
                value.erase(key);
            }
            for (const char* key : {"draw", "discard", "played"}) {
                if (value.contains(key)) {
                    std::sort(value[key].begin(), value[key].end());
                }
            }
        }
        if (value.is_structured()) {
            std::for_each(value.begin(), value.end(), dropHidden);
        }
    };
    dropHidden(state);
    return state;
}

void checkFold(Game& view, const std::vector<LoggedEvent>& events, const Game& game) {
    std::ranges::for_each(events, [&](const LoggedEvent& logged) { view.follow(logged); });
    QCOMPARE(QString::fromStdString(
                 nlohmann::json::diff(visiblePartOf(view), visiblePartOf(game)).dump()),
             "[]");
}

void applyAndCheck(Game& game, Game& view, const Command& command, Counts& counts) {
    const Game before = game;
    EventLog log = EventLog::withDetails();
    const std::optional<Refusal> refusal = game.apply(command, log);
    const std::vector<LoggedEvent> events = log.take();
    QVERIFY(refusal == before.refusalOf(command) || refusal == Refusal::FloorFailed);
    if (refusal) {
        QVERIFY(events.empty() && stateHash(game) == stateHash(before));
        ++counts.refused;
        return;
    }
    ++counts.accepted;
    QCOMPARE(brokenInvariant(game), "");
    checkFold(view, events, game);
    for (const LoggedEvent& logged : events) {
        if (counts.kindsOfEvent.insert(logged.event.index()).second &&
            !std::holds_alternative<event::Detail>(logged.event)) {
            QVERIFY(eventJson(logged, game.rules(), {}).starts_with("{\"event\":\""));
        }
    }
}

/// The HP that the events of the enemies' step took from the player, against the forecast.
void checkForecast(Game game) {
    const int forecast = forecastHpLoss(game.rules(), game.state().hero, *game.state().battle);
    EventLog log;
    game.apply(EndRound{}, log);
    int lost = 0;
    for (const auto& [moment, what] : log.take()) {
        if (std::holds_alternative<event::RoundStarted>(what) ||
            std::holds_alternative<event::BattleWon>(what)) {
            break;
        }
        const auto* hit = std::get_if<event::Damaged>(&what);
        const auto* healed = std::get_if<event::Healed>(&what);
        lost += hit != nullptr && hit->who.isPlayer() ? hit->hpLost : 0;
        lost -= healed != nullptr && healed->who.isPlayer() ? healed->amount : 0;
    }
    QCOMPARE(lost, forecast);
}

/// A game read back from its description is the same, also in what the description leaves out.
void checkResumption(Game game, const Command& next) {
    const auto rules = std::shared_ptr<const Ruleset>(std::shared_ptr<void>(), &game.rules());
    Result<Game> resumed = readState(stateText(game), rules, {.commands = game.state().commands});
    QVERIFY2(resumed, resumed ? "" : resumed.problem().path.toString().c_str());
    QCOMPARE(stateText(*resumed), stateText(game));
    if (const std::optional<Floor>& floor = game.state().floor) {
        QVERIFY(resumed->state().floor->visible == floor->visible &&
                resumed->state().floor->stairs == floor->stairs);
    }
    EventLog log = EventLog::silent();
    QCOMPARE(resumed->apply(next, log), game.apply(next, log));
    QCOMPARE(stateText(*resumed), stateText(game));
}

/// A view that starts from nothing follows it by its events alone.
void playAtRandom(Game game, const std::vector<LoggedEvent>& beginning, RandomStream& stream,
                  Counts& counts) {
    Game view(game.sharedRules(), {});
    checkFold(view, beginning, game);
    Bot bot(BotKind::Random, game.state().seed);
    for (int step = 0; step < 300 && !game.state().isOver() && !QTest::currentTestFailed();
         ++step) {
        if (game.state().battle) {
            checkForecast(game);
        }
        const bool isWild = stream.below(3) == 0;
        const Command command =
            isWild ? randomCommand(game.rules(), stream) : bot.nextCommand(PlayerView(game));
        QVERIFY(isWild || !game.refusalOf(command));
        if (step % 7 == 0) {
            checkResumption(game, command);
        }
        applyAndCheck(game, view, command, counts);
    }
    checkResumption(game, Wait{});
}

} // namespace

class RandomPlayTest : public QObject {
    Q_OBJECT

private slots:
    /// FROSTLINE_RANDOM_PROJECTS sets how many projects are tried, for a longer search.
    void randomCommandsOnRandomProjectsBreakNothing() {
        const std::array samples = {
            compile(sampleProject()), compile(withAssignments(firstSample(), inventions())),
            compile(
                withAssignments(withAssignments(firstSample(), inventions()), floorInventions()))};
        const int projects =
            std::max(trials(90), qEnvironmentVariableIntValue("FROSTLINE_RANDOM_PROJECTS"));
        Counts counts;
        for (std::uint64_t seed = 0; seed < static_cast<std::uint64_t>(projects); ++seed) {
            RandomStream stream({seed}, Purpose::Preview);
            const bool isInventive = seed % 3 != 0;
            const auto rules = randomRules(samples[seed % 3], stream);
            const std::string saved = writeProject(rules->project);
            QCOMPARE(writeProject(*readProject(saved)), saved);

            EventLog log = EventLog::withDetails();
            const Result<Start> start =
                Start::prepare(rules, {.depth = stream.between(1, isInventive ? 2 : 7), .hp = 300});
            if (const Result<Game> game =
                    start ? Game::begin(*start, {seed}, log) : start.problem()) {
                playAtRandom(*game, log.take(), stream, counts);
            }
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("project %1").arg(seed)));
        }
        qInfo("%d accepted, %d refused, %zu kinds of event", counts.accepted, counts.refused,
              counts.kindsOfEvent.size());
        QVERIFY(counts.accepted > trials(5000) && counts.refused > trials(1500));
        QVERIFY(projects < 90 || counts.kindsOfEvent.size() >= std::variant_size_v<Event> - 3);
    }
};

FROSTLINE_TEST(RandomPlayTest)
#include "random_play_test.moc"
