#include "core/content/level_cells.h"
#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "tests/app/cli_runner.h"
#include "tests/support/git_repository.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

using Edit = std::function<void(Project&)>;

Project start() {
    return minimalProject({R"(levels.hall={"rows": ["#######", "#<...>#", "#######"]})"});
}

Project edited(std::initializer_list<Edit> edits) {
    Project project = start();
    for (const Edit& edit : edits) {
        edit(project);
    }
    return project;
}

void renameRat(Project& project) {
    project = withRenamed(project, {"enemies", "rat"}, "mouse");
}

void write(const Folder& folder, const QString& name, const Assignments& assignments) {
    folder.write(name, writeProject(minimalProject(assignments)).c_str());
}

Finished setUp(const GitRepository& repository) {
    return Folder().run("git-setup --json '" + repository.file() + "'");
}

} // namespace

class MergeCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void gitMergesEverydayEdits() {
        const std::pair<Edit, Edit> cases[] = {
            {[](Project& p) { p.enemies.edit("ogre").hp = 50; },
             [](Project& p) { p.enemies.edit("orc").hp = 30; }},
            {[](Project& p) {
                 setLetter(p.levels.edit("hall"), {2, 1}, '+');
             },
             [](Project& p) {
                 setLetter(p.levels.edit("hall"), {4, 1}, '+');
             }},
            {[](Project& p) { p.levels.edit("hall").monsters.edit("2,1") = {"rat"}; },
             [](Project& p) { p.levels.edit("hall").monsters.edit("4,1") = {"wisp"}; }},
            {[](Project& p) { p.enemies.edit("rat").hp = 9; }, renameRat},
            {[](Project& p) { p.zones.edit("cellars").boss = "rat"; }, renameRat}};
        const GitRepository repository(start());
        QCOMPARE(setUp(repository).json()["ok"], true);
        for (const auto& [first, second] : cases) {
            const std::string both = writeProject(edited({first, second}));
            QCOMPARE(repository.merge(edited({first}), edited({second})), 0);
            QCOMPARE(repository.bytes(), both);
            QCOMPARE(repository.merge(edited({second}), edited({first})), 0);
            QCOMPARE(repository.bytes(), both);
        }
    }

    void gitStopsAtATrueConflict() {
        const GitRepository repository(minimalProject());
        QCOMPARE(setUp(repository).exitCode + setUp(repository).exitCode, 0);
        QCOMPARE(bytesOf(repository.folder() + "/.gitattributes"),
                 "*.frostline.json merge=frostline\n");
        QCOMPARE(repository.merge(minimalProject({"player.hp=1"}),
                                  minimalProject({"player.hp=2", "player.attack=9"})),
                 1);
        QVERIFY(repository.bytes().find("    \"hp\": 2,\n>>>>>>> theirs\n    \"attack\": 9,") !=
                std::string::npos);
    }

    void aConflictHasItsThreeValues() {
        const Folder folder;
        write(folder, "ours", {"player.hp=1"});
        write(folder, "theirs", {"player.hp=2"});
        const Finished merged = folder.run("merge-project m.json ours theirs --json");
        QCOMPARE(merged.exitCode, 1);
        QCOMPARE(merged.json().value("conflicts"),
                 (QJsonArray{QJsonObject{
                     {"path", "player.hp"}, {"base", 60}, {"ours", 1}, {"theirs", 2}}}));
    }

    void aMergeNamesTheProblemsThatOnlyBothEditsMake() {
        const Folder folder;
        write(folder, "ours", {"enemies.wisp.seat.position=9"});
        write(folder, "theirs", {"battle.line_length=8"});
        const Finished merged = folder.run("merge-project m.json ours theirs");
        QVERIFY2(merged.exitCode == 0 && merged.out.contains("error: enemies.wisp.seat.position"),
                 merged.out);
    }

    void whatCannotBeMergedIsLeftAlone() {
        const Folder folder;
        const QByteArray before = folder.read("m.json");
        const Finished refused = folder.run("merge-project m.json m.json l.txt");
        QVERIFY(refused.exitCode == 2 && refused.error.contains("l.txt: line 1"));
        QCOMPARE(folder.read("m.json"), before);
        QVERIFY(folder.run("git-setup m.json", "export GIT_CEILING_DIRECTORIES=\"$PWD/..\";")
                    .error.contains("git says"));
    }

    void aDiffSpeaksInTheDesignersWords() {
        const Folder folder;
        QCOMPARE(folder.run("diff m.json m.json").exitCode, 0);
        folder.write("old", writeProject(start()).c_str());
        folder.write("new", writeProject(edited({renameRat,
                                                 [](Project& p) {
                                                     setLetter(p.levels.edit("hall"), {2, 1}, '+');
                                                 }}))
                                .c_str());
        const Finished text = folder.run("diff old new --set enemies.wisp.seat.type=chaser");
        QCOMPARE(text.exitCode, 1);
        for (const char* line :
             {"Enemies › Rat › Id: rat → mouse\n", "Seat › Type: Skirmisher → Chaser\n",
              "Levels › Hall › Tiles › Cell 2,1: Floor → Door\n"}) {
            QVERIFY2(text.out.contains(line), text.out);
        }
        const QJsonObject json = folder.run("diff old new --json").json();
        QCOMPARE(json["renames"].toArray(),
                 (QJsonArray{QJsonObject{{"from", "enemies.rat"}, {"to", "enemies.mouse"}}}));
        QCOMPARE(json["changes"].toArray(),
                 (QJsonArray{QJsonObject{
                     {"path", "levels.hall.rows.2,1"}, {"before", "."}, {"after", "+"}}}));
    }

    void aProgramThatHasMovedLeavesBothSidesInTheFile() {
        const GitRepository repository(minimalProject());
        QCOMPARE(setUp(repository).exitCode, 0);
        QFile config(repository.folder() + "/.git/config");
        const QByteArray moved = bytesOf(config.fileName()).replace("frostline-cli'", "gone'");
        QVERIFY(config.open(QIODevice::WriteOnly) && config.write(moved) > 0 && config.flush());
        QCOMPARE(
            repository.merge(minimalProject({"player.hp=1"}), minimalProject({"enemies.rat.hp=2"})),
            1);
        QCOMPARE(repository.bytes(),
                 writeProject(minimalProject({"player.hp=1", "enemies.rat.hp=2"})));
    }

    void aBaseInConflictServesIfBothSidesSettledItAlike() {
        const Folder folder;
        write(folder, "base", {"player.hp=1"});
        write(folder, "other", {"player.hp=2"});
        QCOMPARE(folder.run("merge-project m.json base other").exitCode, 1);
        write(folder, "theirs", {"player.hp=2", "enemies.rat.hp=3"});
        write(folder, "ours", {"player.hp=2", "player.attack=9"});
        QCOMPARE(folder.run("merge-project base ours theirs").exitCode, 0);
        write(folder, "ours", {"player.hp=1"});
        QCOMPARE(folder.run("merge-project base ours theirs").exitCode, 1);
    }
};

FROSTLINE_TEST(MergeCommandsTest)
#include "merge_commands_test.moc"
