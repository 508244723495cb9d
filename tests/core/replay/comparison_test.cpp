#include "core/replay/comparison.h"
#include "core/replay/playback.h"
#include "core/run/state_description.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_replays.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

const Replay& recorded() {
    static const Replay replay = botReplay(minimalRules(), 7);
    return replay;
}

Comparison triedWith(const Assignments& edits) {
    return *tryOn(recorded(), minimalRules(edits));
}

template <class Kind>
int firstPositionOf() {
    const Playback playback = *Playback::load(recorded());
    const auto isOfKind = [](const LoggedEvent& logged) {
        return std::holds_alternative<Kind>(logged.event);
    };
    int position = 0;
    while (position < playback.length() &&
           std::ranges::none_of(playback.eventsAt(position), isOfKind)) {
        ++position;
    }
    return position;
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    /// The new ids sort first, and so shift every index.
    void editsThatTheRunNeverTouchesAreNoDivergence() {
        const Comparison tried =
            triedWith({"enemies.wisp.name=Other", "notes=Hello", "ice.alpha=0.1",
                       R"(pages.aaa={"effects": "nonsense"})", R"(enemies.aaa={"hp": 5})",
                       R"(items.aaa={"kind": "potion"})", "statuses.aaa={}"});
        QVERIFY(tried.isSame());
        QCOMPARE(stateHash(tried.game), recorded().hashAt(recorded().length()));
    }

    void theStateCanDifferLongBeforeTheEvents() {
        const Comparison tried = triedWith({"player.hp=61"});
        QCOMPARE(tried.state->position, 0);
        const std::vector<FieldDifference> fields = {{{"player", "hp"}, "60", "61"},
                                                     {{"player", "max_hp"}, "60", "61"}};
        QCOMPARE(tried.state->fields, fields);
        QVERIFY(tried.events->position > 0);
        QCOMPARE(std::get<event::Damaged>(tried.events->tried->event).hp,
                 std::get<event::Damaged>(tried.events->recorded->event).hp + 1);
    }

    void aChanceThatChangedNoOutcomeIsNoDifference() {
        QVERIFY(firstPositionOf<event::IceRolled>() < recorded().length());
        QVERIFY(triedWith({"ice.spawn_chance=0.100001"}).isSame());
        QVERIFY(!triedWith({"ice.spawn_chance=1"}).isSame());
        const Replay iceless = botReplay(minimalRules({"ice.spawn_chance=0.000001"}), 7);
        QVERIFY(tryOn(iceless, minimalRules({"ice.min_wave=99"}))->isSame());
    }

    void aDifferenceKnowsItsEnemyAndALaterRefusalIsKept() {
        const Comparison tried = triedWith({"enemies.wisp.hp=400"});
        const FieldDifference& field = tried.state->fields.front();
        QCOMPARE(field.owner, Path::parse("enemies.wisp"));
        QCOMPARE(field.path[field.ownerKeys], "actor");
        QVERIFY(field.ownerCell && !tried.events->refusal);
        QCOMPARE(tried.refusal->kind.code, "in_battle");
    }

    void anOmittedFieldIsShownAtItsDefault() {
        const std::vector<FieldDifference> fields = {{{"player", "defence"}, "0", "2"}};
        QCOMPARE(triedWith({"player.defence=2"}).state->fields, fields);
    }

    void aRefusedCommandIsNamedWithItsReason() {
        const Comparison tried = triedWith({"battle.swaps=0"});
        QCOMPARE(tried.events->position, firstPositionOf<event::GemsSwapped>());
        QCOMPARE(tried.events->refusal->kind.code, "no_swaps_left");
        QCOMPARE(tried.game.state().commands, tried.events->position - 1);
        QCOMPARE(
            rerecord(recorded(), recorded().length(), minimalRules({"battle.swaps=0"}))->length(),
            tried.game.state().commands);
    }

    void aRunThatCannotStartOrIsDamagedIsNoComparison() {
        QCOMPARE(tryOn(recorded(), minimalRules({"player.hp=0"})).problem().path,
                 Path::parse("player.hp"));
        Replay damaged = recorded();
        damaged.commands[3].hash = 0;
        QCOMPARE(tryOn(damaged, minimalRules()).problem().kind.code, "diverged");
    }

    void rerecordingKeepsTheCommandsAndNotesSoFar() {
        Replay noted = recorded();
        noted.notes = {{10, "kept"}, {11, "later"}};
        const Replay part = *rerecord(noted, 10, noted.start.sharedRules(), {.id = "new"});
        QCOMPARE(part.length(), 10);
        QCOMPARE(part.hashAt(10), noted.hashAt(10));
        QCOMPARE(part.notes, std::vector{noted.notes.front()});
        QCOMPARE(part.outcome, Outcome::Unfinished);
        QCOMPARE(part.label.id, "new");
    }
};

FROSTLINE_TEST(ComparisonTest)
#include "comparison_test.moc"
