#include "core/bots/bot.h"
#include "core/replay/event_json.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

std::vector<std::string> eventsOfARun(EventLog log, bool (*isWanted)(const Event&)) {
    Game game = *Game::begin(*Start::prepare(minimalRules(), {}), {1}, log);
    std::vector<std::string> lines;
    if (!playOut(game, BotKind::Greedy, log)) {
        return lines;
    }
    for (const LoggedEvent& logged : log.events()) {
        if (isWanted(logged.event)) {
            lines.push_back(eventJson(logged, game.rules(), {1}));
        }
    }
    return lines;
}

bool isAny(const Event&) {
    return true;
}

template <class Kind>
void checkIgnoring() {
    const auto others = eventsOfARun(
        EventLog(), [](const Event& event) { return !std::holds_alternative<Kind>(event); });
    QVERIFY(others.size() < eventsOfARun(EventLog(), isAny).size());
    QVERIFY(eventsOfARun(EventLog::ignoring<Kind>(), isAny) == others);
}

} // namespace

class EventsTest : public QObject {
    Q_OBJECT

private slots:
    void ignoringAKindLeavesTheRestAsItWas() {
        checkIgnoring<event::Moved>();
        checkIgnoring<event::MonsterSighted>();
        checkIgnoring<event::BattleStarted>();
        checkIgnoring<event::Omen>();
        checkIgnoring<event::PagesDrawn>();
        checkIgnoring<event::GemsFell>();
        checkIgnoring<event::Damaged>();
    }

    void aSilentLogKeepsNothing() { QVERIFY(eventsOfARun(EventLog::silent(), isAny).empty()); }

    void clearingKeepsTheMemory() {
        EventLog log;
        log.add(event::Starved{});
        const LoggedEvent* const place = log.events().data();
        log.clear();
        QVERIFY(log.events().empty());
        log.add(event::BattleWon{});
        QCOMPARE(log.events().data(), place);
    }
};

FROSTLINE_TEST(EventsTest)
#include "events_test.moc"
