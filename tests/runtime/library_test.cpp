#include "core/base/hash.h"
#include "core/bots/bot_recording.h"
#include "core/content/project_writer.h"
#include "core/replay/replay_reader.h"
#include "core/replay/verification.h"
#include "core/run/state_description.h"
#include "runtime/frostline.h"
#include "tests/support/test_files.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <nlohmann/json.hpp>

#include <future>
#include <set>

using namespace frostline;
using namespace frostline::test;

namespace {

using Json = nlohmann::json;

struct Answer {
    frostline_status status = FROSTLINE_OK;
    std::string text;

    Json json() const { return Json::parse(text); }
    bool fails(frostline_status as, const char* code) const {
        return status == as && json()["code"] == code && json()["message"] != "";
    }
};

template <class Function, class... Arguments>
Answer call(Function function, Arguments... arguments) {
    char* reply = nullptr;
    Answer answer{.status = function(arguments..., &reply), .text = reply};
    frostline_free(reply);
    return answer;
}

using ProjectHandle = std::shared_ptr<frostline_project>;

ProjectHandle loaded(const Project& project) {
    const std::string bytes = writeProject(project);
    frostline_project* made = nullptr;
    frostline_project_load(bytes.data(), bytes.size(), &made, nullptr);
    return {made, frostline_project_free};
}

/// A run as a host holds it.
class Host {
public:
    Host(const ProjectHandle& project, const Json& settings)
        : opening(call(frostline_run_start, project.get(), settings.dump().c_str(), &run)) {}
    explicit Host(const std::string& file)
        : opening(call(frostline_run_load, file.data(), file.size(), &run)) {}
    Host(const Host& other) : opening(call(frostline_run_copy, other.run, &run)) {}
    ~Host() { frostline_run_free(run); }

    Json commands() const { return call(frostline_run_commands, run).json(); }
    Json view() const { return call(frostline_run_view, run).json(); }
    Json state() const { return call(frostline_run_state, run).json(); }
    std::string hash() const { return call(frostline_run_hash, run).json(); }
    std::string save() const { return call(frostline_run_save, run).text; }
    Answer apply(const Json& command) const {
        return call(frostline_run_apply, run, command.dump().c_str());
    }
    Answer preview(const Json& command) const {
        return call(frostline_run_preview, run, command.dump().c_str());
    }
    Answer ask(const char* bot = "{}") const { return call(frostline_run_ask_bot, run, bot); }

    void letBotPlay(int most = INT_MAX) const {
        for (Answer move; most-- > 0 && (move = ask()).status == FROSTLINE_OK;) {
            apply(move.json());
        }
    }

    frostline_run* run = nullptr;
    Answer opening;
};

/// Each listed command is accepted, and a page lands where its preview says.
void checkEveryCommand(const Host& host) {
    const Json view = host.view();
    for (const Json& command : host.commands()) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the copy is played on.
        const Host copy(host);
        QCOMPARE(copy.apply(command).status, FROSTLINE_OK);
        const Json after = copy.view();
        if (command["command"] == "play_page" && !after["battle"].is_null()) {
            QVERIFY(host.preview(command).json()["marker"] == after["battle"]["marker"]);
        } else if (command["command"] == "swap") {
            QVERIFY(host.preview(command).json()["events"][0]["event"] == "gems_swapped");
        }
    }
    QVERIFY(host.view() == view);
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

    const ProjectHandle sample_ = loaded(sampleProject());

private slots:
    void aBotsRunIsTheCoresOwnAndIsRecordedAsIt() {
        const Replay expected =
            *recordBotRun(*Start::prepare(compile(sampleProject()), {}), {5}, BotKind::Greedy);
        const Host host(sample_, {{"seed", "5"}, {"bot", "greedy"}});
        host.letBotPlay(300);
        host.save();
        host.letBotPlay();
        QVERIFY(host.ask().fails(FROSTLINE_REFUSED, "run_over"));
        QVERIFY(host.commands() == Json::array());
        QVERIFY(host.view()["outcome"] == keyOf(expected.outcome));
        const Replay saved = readReplay(host.save())->replay;
        QVERIFY(std::ranges::equal(saved.commands, expected.commands, {}, &RecordedCommand::hash,
                                   &RecordedCommand::hash));
        QCOMPARE(saved.checkpoints.size(), expected.checkpoints.size());
        QCOMPARE(saved.label.bot, "greedy");
    }

    /// A third of the moves are not the bot's, which must cope with that.
    void theListHoldsWhatIsLegalAndTheBotsMove() {
        std::set<std::string> verbs;
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            RandomStream stream({seed}, Purpose::Preview);
            const Host host(sample_, {{"seed", std::to_string(seed)},
                                      {"options", {{"depth", seed * 2}, {"hp", 400}}}});
            for (int step = 0; step < 250 && !host.commands().empty(); ++step) {
                const Json commands = host.commands();
                const Json move = host.ask().json();
                QVERIFY(std::ranges::count(commands, move) == 1);
                if (step % 10 == 0) {
                    checkEveryCommand(host);
                }
                const Json& other = commands[stream.below(static_cast<int>(commands.size()))];
                QCOMPARE(host.apply(stream.below(3) == 0 ? other : move).status, FROSTLINE_OK);
                verbs.insert(move["command"].get<std::string>());
            }
        }
        for (const char* verb : {"move", "swap", "play_page", "end_round", "use_item", "choose"}) {
            QVERIFY2(verbs.contains(verb), verb);
        }
    }

    void theForecastAndThePreviewAreTheRightNumbers() {
        const Host host(loaded(minimalProject(duel("block 2", "damage 7"))),
                        {{"seed", "1"}, {"options", {{"enemies", {"wisp"}}}}});
        const Json battle = host.view()["battle"];
        QVERIFY(battle["forecast"] == 7);
        QVERIFY(battle["foes"][0]["seat"] == 7);
        QVERIFY(battle["foes"][0]["row"][0]["effects"] ==
                Json::array({{{"action", "damage"}, {"id", nullptr}, {"amount", 7}}}));
        const Json play = {{"command", "play_page"}, {"page", battle["hand"][0]["page"]}};
        QVERIFY(host.preview(play).json()["forecast"] == 5);
        QVERIFY(host.preview({{"command", "wait"}}).fails(FROSTLINE_REFUSED, "no_preview"));
    }

    void aSaveAStateAndACopyEachGoOnAsTheRunDoes() {
        const Host host(sample_, {{"seed", "a word"}});
        host.letBotPlay(150);
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the copy is played on.
        const Host copy(host);
        const Host resumed(host.save());
        const Host restarted(sample_, {{"options", {{"state", host.state()}}}});
        for (int step = 0; step < 100; ++step) {
            const Json move = host.ask().json();
            for (const Host* each : {&host, &copy, &resumed, &restarted}) {
                QCOMPARE(each->apply(move).status, FROSTLINE_OK);
                QCOMPARE(each->hash(), host.hash());
            }
        }
        for (const Host* each : {&copy, &resumed, &restarted}) {
            EventLog log = EventLog::silent();
            const Result<Game> game = playVerified(readReplay(each->save())->replay, log);
            QVERIFY(game);
            QCOMPARE(hashText(stateHash(*game)), host.hash());
        }
    }

    void theRunsOfEarlierReleasesLoad() {
        const Host host(readSource("tests/data/version_1/suspended/run.frostrun"));
        QCOMPARE(host.opening.text, "[]");
        host.letBotPlay(20);
        QCOMPARE(Host(host.save()).hash(), host.hash());
    }

    /// Another seed and another order of the deck change all that is still to come.
    void theViewTellsNothingThatIsHidden() {
        const Host fight(sample_, {{"seed", "3"}, {"options", {{"enemies", {"crab"}}}}});
        Json state = fight.state();
        std::reverse(state["battle"]["draw"].begin(), state["battle"]["draw"].end());
        const Host other(sample_, {{"seed", "4"}, {"options", {{"state", state}}}});
        QVERIFY(other.view()["battle"] == fight.view()["battle"]);

        const Host walk(sample_, {{"seed", "3"}});
        const Json floor = walk.view()["floor"];
        QVERIFY(floor["monsters"].size() < walk.state()["floor"]["monsters"].size());
        QVERIFY(floor["items"].size() < walk.state()["floor"]["items"].size());
        QVERIFY(floor["rows"].dump().find('>') == std::string::npos);
    }

    void hiddenCountersStayHiddenAndTheProjectHasEveryDefault() {
        const Host host(loaded(minimalProject({"counters.coins={}", "counters.secret={}",
                                               "counters.secret.shown=false"})),
                        {{"seed", "1"}});
        QVERIFY(host.view()["counters"] == Json::object({{"coins", 0}}));
        QVERIFY(call(frostline_run_project, host.run).json()["enemies"]["wisp"]["power"] == 1.0);
    }

    void aScrollIsListedForEachMonsterInSight() {
        const Host host(sample_, {{"seed", "3"}});
        for (const char* cheat : {"enemy", "enemy", "item"}) {
            host.apply({{"cheat", "spawn"}, {cheat, cheat[0] == 'e' ? "sentry" : "spring_poem"}});
        }
        const Json last = host.commands().back();
        QVERIFY(last["command"] == "use_item" && last.contains("target"));
    }

    void aSaveKeepsDecisionTimesAndOneThatWasAlteredIsRefused() {
        const Host host(sample_, {{"seed", "3"}});
        host.apply({{"command", "wait"}, {"ms", 1200}});
        host.apply({{"command", "wait"}});
        std::string saved = host.save();
        QCOMPARE(readReplay(saved)->replay.commands[0].milliseconds, 1200);
        saved.replace(saved.find("hash", saved.find('\n')) + 7, 16, 16, '0');
        QVERIFY(Host(saved).opening.json()["line"] == 2);
    }

    void anUnidentifiedItemGoesByItsPlaceInThePack() {
        Json state = Host(sample_, {{"seed", "3"}}).state();
        state["pack"].push_back({{"item", "mending"}, {"count", 1}});
        const Host host(sample_, {{"options", {{"state", state}}}});
        QVERIFY((host.view().dump() + host.commands().dump()).find("mending") == std::string::npos);
        QVERIFY(host.view()["pack"].back()["appearance"].is_string());
        const Json use = {{"command", "use_item"}, {"stack", state["pack"].size() - 1}};
        QVERIFY(host.commands().back() == use);
        QVERIFY(host.apply(use).text.find("mending") != std::string::npos);
        QVERIFY(host.apply(use).fails(FROSTLINE_BAD_INPUT, "not_carried"));
    }

    void badInputNamesItsPlaceAndChangesNothing() {
        const Host host(sample_, {{"seed", "3"}});
        const std::string before = host.save();
        const Answer typo = host.apply({{"command", "play_page"}, {"page", "lunje"}});
        QCOMPARE(typo.status, FROSTLINE_BAD_INPUT);
        QVERIFY(typo.json()["path"] == "page");
        QVERIFY(typo.text.find("Did you mean “lunge”?") != std::string::npos);
        QVERIFY(host.apply({{"command", "end_round"}}).fails(FROSTLINE_REFUSED, "not_in_battle"));
        for (const char* text : {"", "[]", "7", "null", "{\"\xFF\": 1}", "{\"skill\": 2}"}) {
            frostline_run* run = host.run;
            QCOMPARE(call(frostline_run_start, sample_.get(), text, &run).status,
                     FROSTLINE_BAD_INPUT);
            QVERIFY(run == nullptr);
            QCOMPARE(call(frostline_run_apply, host.run, text).status, FROSTLINE_BAD_INPUT);
            QCOMPARE(Host(std::string(text)).opening.status, FROSTLINE_BAD_INPUT);
        }
        QVERIFY(host.ask("{\"skill\": 2}").json()["path"] == "skill");
        QVERIFY(Host(before + "{]\n{}\n").opening.json()["line"] == 3);
        QVERIFY(Host(before + "{\"comm").opening.json()[0]["code"] == "torn_line");
        frostline_run* run = nullptr;
        frostline_project* project = nullptr;
        QVERIFY(call(frostline_run_load, before.data(), SIZE_MAX / 2, &run)
                    .fails(FROSTLINE_BAD_INPUT, "too_large"));
        QVERIFY(call(frostline_project_load, before.data(), SIZE_MAX / 2, &project)
                    .fails(FROSTLINE_BAD_INPUT, "too_large"));
        QVERIFY(host.save() == before);
    }

    void aDesignErrorIsListedAndStopsTheStart() {
        const std::string bytes = writeProject(minimalProject({"player.hp=0"}));
        frostline_project* project = nullptr;
        const Answer answer = call(frostline_project_load, bytes.data(), bytes.size(), &project);
        const Host host(ProjectHandle(project, frostline_project_free), {{"seed", "1"}});
        QVERIFY(answer.json()[0]["path"] == "player.hp");
        QCOMPARE(host.opening.status, FROSTLINE_BAD_INPUT);
        QVERIFY(host.opening.json() == answer.json()[0]);
    }

    void everyNullIsAnError() {
        const Host host(sample_, {{"seed", "3"}});
        frostline_project* project = nullptr;
        frostline_run* run = nullptr;
        std::vector<Answer> answers = {call(frostline_project_load, nullptr, 9, &project),
                                       call(frostline_project_load, "{}", 2, nullptr),
                                       call(frostline_run_start, nullptr, "{}", &run),
                                       call(frostline_run_start, sample_.get(), nullptr, &run),
                                       call(frostline_run_start, sample_.get(), "{}", nullptr),
                                       call(frostline_run_load, nullptr, 9, &run),
                                       call(frostline_run_load, "{}", 2, nullptr),
                                       call(frostline_run_copy, nullptr, &run),
                                       call(frostline_run_copy, host.run, nullptr),
                                       call(frostline_run_save, nullptr),
                                       call(frostline_run_apply, nullptr, "{}"),
                                       call(frostline_run_apply, host.run, nullptr),
                                       call(frostline_run_preview, nullptr, "{}"),
                                       call(frostline_run_preview, host.run, nullptr),
                                       call(frostline_run_ask_bot, nullptr, "{}"),
                                       host.ask(nullptr)};
        for (const auto read : {frostline_run_commands, frostline_run_view, frostline_run_project,
                                frostline_run_state, frostline_run_hash}) {
            answers.push_back(call(read, nullptr));
            QCOMPARE(read(host.run, nullptr), FROSTLINE_OK);
        }
        for (const Answer& answer : answers) {
            QVERIFY2(answer.fails(FROSTLINE_BAD_ARGUMENT, "null_argument"), answer.text.c_str());
        }
    }

    void runsOnThreadsShareAProjectAndACopysPast() {
        const Host first(sample_, {{"seed", "8"}});
        const auto ending = [&](bool isCopy) {
            const Host host = isCopy ? Host(first) : Host(sample_, {{"seed", "8"}});
            host.letBotPlay(300);
            return host.save();
        };
        std::vector<std::future<std::string>> endings;
        for (const bool isCopy : {false, true, false, true}) {
            endings.push_back(std::async(std::launch::async, ending, isCopy));
        }
        const std::string alone = ending(false);
        for (std::future<std::string>& each : endings) {
            QVERIFY(each.get() == alone);
        }
    }
};

FROSTLINE_TEST(LibraryTest)
#include "library_test.moc"
