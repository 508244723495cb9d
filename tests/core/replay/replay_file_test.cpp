#include "core/base/words.h"
#include "core/replay/recording.h"
#include "core/replay/replay_reader.h"
#include "core/replay/verification.h"
#include "core/run/state_description.h"
#include "tests/support/test_files.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/test_replays.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

std::optional<Divergence> divergenceOf(const Replay& replay) {
    EventLog log = EventLog::silent();
    return verify(replay, log)->divergence;
}

std::string shortRun() {
    return writeReplay(botReplay(minimalRules(), 1, {}, 20));
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
    return text.replace(text.find(old), old.size(), with);
}

} // namespace

class ReplayFileTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsAppendedIsTheWholeFileAndReadsBack() {
        const Replay played = botReplay(minimalRules(), 7);
        EventLog log = EventLog::silent();
        Game game = *Game::begin(played.start, played.seed, log);
        const RunLabel label{RunKind::Daily, "abc", "2026-01-02T03:04:05Z", "1.2", "greedy"};
        Recording recording(played.start, game, label);
        std::string file = writeReplay(recording.replay());
        const ReplayNote note{5, "氷 \"x\"\n<b>", "AAAA", {{"theme", "dark"}}};
        for (const RecordedCommand& recorded : played.commands) {
            file += game.state().commands == note.position ? recording.addNote(note) : "";
            game.apply(recorded.command, log);
            file += recording.addCommand(recorded.command, game);
        }
        QCOMPARE(file, writeReplay(recording.replay()));

        const ReplayFile read = *readReplay(file);
        QVERIFY(!read.fault && !divergenceOf(read.replay));
        QCOMPARE(read.validLength, file.size());
        QCOMPARE(read.replay.label, label);
        QCOMPARE(read.replay.notes, std::vector{note});
        QCOMPARE(read.replay.outcome, game.state().outcome);
        QCOMPARE(read.replay.depth, game.state().depth);
        QVERIFY(game.state().depth > 1);
        QCOMPARE(std::ssize(read.replay.checkpoints), game.state().depth - 1);
        QCOMPARE(writeReplay(read.replay), file);
    }

    void startOptionsReplayExactly() {
        const auto rules = compile(sampleProject());
        const std::vector<StartOptions> starts = {
            {.depth = 3,
             .wave = 9,
             .kit = Kit{{{"step", 7}}, {{"darts", 2}}, "penknife", "apron"},
             .hp = 200,
             .icedCells = {{0, 0}, {3, 4}}},
            {.kit = Kit(), .enemies = {"wisp", "knight"}},
            {.unlocks = {"proofreader"},
             .level = "strongroom",
             .cell = rules->levels[*rules->levels.find("strongroom")]
                         .blueprint->terrain.plainFloor()
                         .nthCell(0)}};
        for (const StartOptions& options : starts) {
            const Replay read =
                readReplay(writeReplay(botReplay(rules, UINT64_MAX, options, 60)))->replay;
            QCOMPARE(read.start.options(), options);
            QCOMPARE(read.seed.value, UINT64_MAX);
            QVERIFY(read.length() > 0 && !divergenceOf(read));
        }
    }

    void everyCommandHasItsSpelling() {
        const auto rules = compile(sampleProject());
        const ItemId darts = *rules->items.find("darts");
        const std::vector<std::pair<std::string, Command>> spellings = {
            {R"({"command":"move","direction":"north_east")", Move{Direction::NorthEast}},
            {R"({"command":"wait")", Wait{}},
            {R"({"command":"descend")", Descend{}},
            {R"({"command":"end_round")", EndRound{}},
            {R"({"command":"swap","from":[1,2],"to":[2,2],"target":0)", Swap{{1, 2}, {2, 2}, 0}},
            {R"({"command":"play_page","page":"step","blanked":true)",
             PlayPage{{*rules->pages.find("step"), true}}},
            {R"({"command":"use_item","item":"darts","target":4)", UseItem{darts, 4}},
            {R"({"cheat":"heal")", Cheat{CheatKind::Heal}},
            {R"({"cheat":"go_to_depth","depth":3)", Cheat{CheatKind::GoToDepth, 3}},
            {R"({"cheat":"spawn","item":"darts")", Cheat{CheatKind::Spawn, 0, darts}},
            {R"({"cheat":"spawn","enemy":"watch")",
             Cheat{CheatKind::Spawn, 0, *rules->findSpawn("watch")}}};
        const Session run(rules, 1);
        Recording recording(*Start::prepare(rules, {}), run.game);
        for (const auto& [opening, command] : spellings) {
            QVERIFY2(recording.addCommand(command, run.game).starts_with(opening + ",\"hash\""),
                     opening.c_str());
            QCOMPARE(readCommands(opening + "}", *rules)->front().command, command);
        }
    }

    void aBadCommandGetsItsLineKeyAndASuggestion() {
        const auto problemOf = [](const std::string& line) {
            return readCommands("{\"command\":\"WAIT\"}\r\n\r\n" + line, *minimalRules()).problem();
        };
        QCOMPARE(problemOf(R"({"command":"mve"})").suggestion, "move");
        QCOMPARE(problemOf(R"({"command":"mve"})").place.line, 3);
        QCOMPARE(problemOf(R"({"command":"move","directon":"east"})").suggestion, "direction");
        QCOMPARE(problemOf(R"({"command":"play_page","page":"stp"})").suggestion, "step");
        QCOMPARE(problemOf(R"({"command":"swap","from":[1,2.5],"to":[1,1]})").path,
                 Path::parse("from.1"));
        QCOMPARE(problemOf(R"({"command":"move"})").kind.code, "missing_key");
        QCOMPARE(problemOf("[1]").kind.code, "wrong_type");
        QCOMPARE(problemOf("north").place.line, 3);
        QVERIFY(
            std::string_view(problemOf("[\n{}\n]").kind.sentence).starts_with("Each line must"));
    }

    void aCutAtAnyByteLosesOnlyTheTornLine() {
        const std::string whole = shortRun();
        for (std::size_t size = whole.size() - 130; size <= whole.size(); ++size) {
            const std::string cut = whole.substr(0, size);
            const ReplayFile read = *readReplay(cut);
            const bool isTorn = !cut.ends_with('}') && !cut.ends_with('\n');
            QCOMPARE(read.replay.length(),
                     std::ranges::count(cut, '\n') - (cut.ends_with('}') ? 0 : 1));
            QCOMPARE(read.fault.has_value(), isTorn);
            QCOMPARE(read.validLength, isTorn ? cut.rfind('\n') + 1 : size);
            QVERIFY(!isTorn ||
                    (!read.fault->isError() && read.fault->place.line == read.replay.length() + 2));
        }
        QVERIFY(!readReplay(whole + std::string(50, '\0'))->fault->isError());
    }

    void aDamagedLineIsNamedAndWhatPrecedesItOpens() {
        for (const char* line :
             {"{\"command\":\"mo\n", "\xff\n", "{}\n", "{\"command\":\"wait\"}\n",
              "{\"command\":\"wait\",\"hash\":\"12\"}\n", "{\"checkpoint\":3}\n"}) {
            const ReplayFile read = *readReplay(withLine(shortRun(), 9, line));
            QVERIFY2(read.fault && read.fault->isError(), line);
            QCOMPARE(read.fault->place.line, 9);
            QCOMPARE(read.replay.length(), 7);
            QVERIFY(!divergenceOf(read.replay));
        }
    }

    void aWrongHashOrAMissingLineIsNamed() {
        const Replay valid = readReplay(shortRun())->replay;
        Replay wrong = valid;
        wrong.commands[7].hash ^= 1;
        for (const Replay& replay : {wrong, readReplay(withLine(shortRun(), 9, ""))->replay}) {
            EventLog log;
            const Verification verified = *verify(replay, log);
            QCOMPARE(verified.divergence->position, 8);
            QCOMPARE(verified.divergence->problem.place.line, 9);
            QCOMPARE(stateHash(verified.game), valid.hashAt(7));
            QCOMPARE(resume(replay).problem().place.line, 9);
        }
    }

    void aWrongOutcomeIsNamed() {
        Replay replay = readReplay(shortRun())->replay;
        replay.outcome = Outcome::Victory;
        QCOMPARE(divergenceOf(replay)->problem.place.line, 21);
    }

    void aMismatchUnderOlderRulesIsPutDownToThem() {
        Replay replay = readReplay(replaced(shortRun(), "\"rules\":2", "\"rules\":7"))->replay;
        QVERIFY(!divergenceOf(replay));
        replay.commands[2].hash = 0;
        QCOMPARE(divergenceOf(replay)->problem.arguments, (std::vector<std::string>{"7", "2"}));
    }

    void aDamagedCheckpointIsNamed() {
        const Replay read = readReplay(replaced(writeReplay(botReplay(minimalRules(), 7)),
                                                "\"battles_won\":", "\"battles_won\":1"))
                                ->replay;
        QCOMPARE(divergenceOf(read)->problem.kind.code, "bad_checkpoint");
        QCOMPARE(divergenceOf(read)->problem.place.line, read.checkpoints.front().line);
    }

    void aFileThatAnEditorHasSavedReadsTheSame() {
        const std::string saved = "\xEF\xBB\xBF\r\n" + join(split(shortRun(), '\n'), "\r\n\r\n");
        QCOMPARE(writeReplay(readReplay(saved)->replay), shortRun());
        QCOMPARE(writeReplay(readReplay(join(split(shortRun(), '\n'), "\r"))->replay), shortRun());
    }

    void whatIsNoReplayIsRefusedByName() {
        QCOMPARE(readReplay("").problem().kind.code, "wrong_format");
        QCOMPARE(readReplay(readSource("tests/data/minimal.frostline.json")).problem().kind.code,
                 "wrong_format");
        QCOMPARE(readReplay(replaced(shortRun(), "\"version\":1", "\"version\":2,\"new\":1"))
                     .problem()
                     .kind.code,
                 "newer_version");
        QCOMPARE(readReplay(replaced(shortRun(), "\"spawn_chance\"", "\"x\"")).problem().path,
                 Path::parse("project.ice.x"));
        QCOMPARE(readReplay(replaced(shortRun(), "\"options\":{", "\"options\":{\"depth\":99"))
                     .problem()
                     .path,
                 Path{"options"});
        QCOMPARE(readReplay(shortRun().substr(0, 500)).problem().place.line, 1);
    }
};

FROSTLINE_TEST(ReplayFileTest)
#include "replay_file_test.moc"
