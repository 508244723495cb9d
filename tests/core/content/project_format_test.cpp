#include "core/base/words.h"
#include "core/content/assignment.h"
#include "core/content/node.h"
#include "core/content/project_reader.h"
#include "core/content/project_writer.h"
#include "tests/support/test_files.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

std::string fileWith(const std::string& members) {
    return "{\"format\": \"frostline-project\", \"version\": 1,\n" + members + "}";
}

int differingLines(const std::string& before, const std::string& after) {
    const auto beforeLines = split(before, '\n');
    const auto afterLines = split(after, '\n');
    int count = static_cast<int>(std::abs(std::ssize(beforeLines) - std::ssize(afterLines)));
    for (std::size_t line = 0; line < std::min(beforeLines.size(), afterLines.size()); ++line) {
        count += beforeLines[line] != afterLines[line] ? 1 : 0;
    }
    return count;
}

void collectFields(const Field& field, std::vector<const Field*>& all) {
    all.push_back(&field);
    for (const Field& member : field.members) {
        collectFields(member, all);
    }
}

struct Refused {
    std::string text;
    const char* code;
    const char* path;
    int line = 0;
};

std::vector<Refused> refusedFiles() {
    return {
        {"", "bad_syntax", "", 1},
        {"[1]", "not_a_project", "format"},
        {fileWith("\"name\": \"x\",\n"), "bad_syntax", "", 3},
        {fileWith("// a note\n\"name\": \"x\""), "comment", "", 2},
        {fileWith("<<<<<<< HEAD\n\"name\": \"x\""), "merge_marker", "", 2},
        {fileWith("\"name\": \"\xE9\""), "bad_encoding", "", 2},
        {fileWith("\"name\": \"x\"") + '\0' + "more", "bad_encoding", "", 2},
        {fileWith("\"player\": {\"hp\": 1, \"hp\": 2}"), "duplicate_key", "player.hp"},
        {fileWith("\"player\": {\"hp\": 2.9}"), "wrong_type", "player.hp"},
        {fileWith("\"player\": {\"hp\": \"3\"}"), "wrong_type", "player.hp"},
        {fileWith("\"player\": {\"hp\": 1e30}"), "too_large", "player.hp"},
        {fileWith("\"player\": null"), "wrong_type", "player"},
        {fileWith("\"ice\": {\"colour\": [1, 1]}"), "wrong_type", "ice.colour"},
        {fileWith("\"ice\": {\"on_iced_cell\": \"melt\"}"), "unknown_value", "ice.on_iced_cell"},
        {fileWith("\"zones\": {\"a\": {\"width\": {\"1\": 20, \"01\": 30}}}"), "wrong_type",
         "zones.a.width"},
        {fileWith("\"name\": {\"fr\": \"x\"}"), "unknown_key", "name.fr"},
        {fileWith("\"tags\": " + std::string(100'000, '[')), "too_deep", "tags"},
        {"{\"format\": \"frostline-project\", \"version\": 2, \"aaa\": 1}", "newer_version",
         "version"},
    };
}

} // namespace

class ProjectFormatTest : public QObject {
    Q_OBJECT

private slots:
    void minimalProjectLoadsAsItIs() {
        const Project project = minimalProject();
        QCOMPARE(project.ice.spawnChance.millionths, 100'000);
        QCOMPARE(project.enemies.find("wisp")->name.en, "氷の鬼火");
        QCOMPARE(project.enemies.find("wisp")->seat.type, SeatType::Skirmisher);
        QVERIFY(!project.enemies.find("rat")->intents);
        QCOMPARE(project.zones.find("cellars")->rooms.count.at(2), 11);
        QVERIFY(minimalRules()->problems().empty());
    }

    void iceHasItsDefaults() {
        const IceSettings ice = readProject(fileWith("\"ice\": {}"))->ice;
        QCOMPARE(ice.minWave, 3);
        QCOMPARE(ice.spawnChance.toString(), "0.1");
        QCOMPARE(ice.onIcedCell, OnIcedCell::NoEffect);
        QCOMPARE(ice.colour, Colour::percent(70, 90, 100));
        QCOMPARE(ice.alpha.toString(), "0.7");
        QCOMPARE(ice.meltSpeed.toString(), "0.5");
        QCOMPARE(ice.shake.amplitude, 4);
        QCOMPARE(ice.shake.period.toString(), "0.1");
        QCOMPARE(ice.shake.count, 3);
    }

    void loadThenSaveIsByteIdentical() {
        const std::string sample = readSource("resources/sample.frostline.json");
        QCOMPARE(writeProject(*readProject(sample)), sample);
        const std::string odd = writeProject(minimalProject(
            {"notes=a \"b\"\n\\c", "properties={\"z\": [1.5, null], \"a\": {}}",
             "ice.spawn_chance=0.000001", "player.hp=-5", "tags=[\"x\"]", "name.ja=氷",
             "zones.cellars.width.10=30", "zones.cellars.width.2=20"}));
        QCOMPARE(writeProject(*readProject(odd)), odd);
        QVERIFY(odd.find("\"ja\": \"氷\"") != odd.npos);
        QVERIFY(odd.find("\"2\": 20") < odd.find("\"10\": 30"));
        QVERIFY(odd.find("\"wall_chance\": 0.45") != odd.npos);
    }

    void oneFieldEditIsAOneLineDiff() {
        const std::string before = writeProject(minimalProject());
        for (const char* edit : {"enemies.rat.hp=6", "ice.colour=[0, 0, 0]",
                                 "enemies.rat.notes=a\nb", "zones.cellars.rooms.count.3=15"}) {
            QCOMPARE(differingLines(before, writeProject(minimalProject({edit}))), 1);
        }
    }

    void filesAsPeopleSaveThemReadAlike() {
        const Result<Project> typed =
            readProject("\uFEFF{\r\n\t\"ice\": {\"on_iced_cell\": \"Ｐick_Free\", \"min_wave\": "
                        "4.0},\r\n\"format\": \"frostline-project\"}\r\n");
        const Result<Project> clean =
            readProject(fileWith("\"ice\": {\"min_wave\": 4, \"on_iced_cell\": \"pick_free\"}"));
        QCOMPARE(writeProject(*typed), writeProject(*clean));
    }

    void badFilesAreRefusedWithPlaceAndCause() {
        for (const Refused& refused : refusedFiles()) {
            const Result<Project> project = readProject(refused.text);
            QVERIFY2(!project, refused.code);
            QCOMPARE(project.problem().kind.code, refused.code);
            QCOMPARE(project.problem().path.toString(), refused.path);
            QCOMPARE(project.problem().place.line, refused.line);
        }
    }

    void unknownKeySuggestsTheNearest() {
        QCOMPARE(readProject(fileWith("\"player\": {\"defense\": 1}")).problem().suggestion,
                 "defence");
        QCOMPARE(readProject(fileWith("\"player\": {\"HP\": 1}")).problem().suggestion, "hp");
    }

    void whatWordProcessorsAndImesTypeIsNamed() {
        for (const char* text : {"\u3000\"name\": \"x\"", "“name”: “x”"}) {
            QVERIFY(std::string_view(readProject(fileWith(text)).problem().kind.sentence)
                        .starts_with("A character here"));
        }
    }

    void tableOverTheLimitIsRefused() {
        std::string pages = "\"p0\": {}";
        for (int index = 1; index < 10'000; ++index) {
            pages += ", \"p" + std::to_string(index) + "\": {}";
        }
        QCOMPARE(readProject(fileWith("\"pages\": {" + pages + "}"))->pages.size(), 10'000U);
        QCOMPARE(readProject(fileWith("\"pages\": {" + pages + ", \"q\": {}}")).problem().kind.code,
                 "too_many_entries");
    }

    void assignmentsReachEveryKindOfField() {
        const Project project = minimalProject(
            {"enemies.wisp.seat.type=CHASER", "enemies.rat.hp=１２", "enemies.rat.name=42",
             "enemies.rat.intents.count=4", "enemies.wisp.intents=null", "player.deck.step=null",
             "pages.dash={\"cost\": 0}", "pages.lunge.effects=damage 1 if hp == 2",
             "zones.cellars.monsters.table={\"rat\": 1}"});
        QCOMPARE(project.enemies.find("wisp")->seat.type, SeatType::Chaser);
        QVERIFY(!project.enemies.find("wisp")->intents);
        QCOMPARE(project.enemies.find("rat")->hp, 12);
        QCOMPARE(project.enemies.find("rat")->name.en, "42");
        QCOMPARE(project.enemies.find("rat")->intents->count, 4);
        QVERIFY(!project.player.deck.find("step"));
        QCOMPARE(project.pages.find("dash")->cost, 0);
        QCOMPARE(project.pages.find("lunge")->effects, "damage 1 if hp == 2");
        QCOMPARE(project.zones.find("cellars")->monsters.table.size(), 1U);
    }

    void mistypedAssignmentCreatesNothing() {
        QCOMPARE(withAssignment(minimalProject(), "enemies.wips.hp=3").problem().suggestion,
                 "wisp");
        for (const char* bad : {"ice.spawn_chance", "=3", "ice.spawnchance=1", "player.hp=lots",
                                "player.hp.x=1", "ice=3", "player..hp=1", "player.hp=null"}) {
            QVERIFY2(!withAssignment(minimalProject(), bad), bad);
        }
    }

    void curveRoundsDownAndIsFlatBeyondItsEnds() {
        const Curve curve(Curve::Points{{2, 10}, {5, 3}, {7, 4}});
        std::vector<int> values;
        for (int depth = 1; depth <= 8; ++depth) {
            values.push_back(curve.at(depth));
        }
        QCOMPARE(values, (std::vector{10, 10, 7, 5, 3, 3, 4, 4}));
    }

    void everyFieldHasALabelHelpAndNumbersARange() {
        std::vector<const Field*> all;
        collectFields(projectField(), all);
        for (const Field* field : all) {
            const bool isNumber = field->kind == FieldKind::Integer ||
                                  field->kind == FieldKind::Decimal ||
                                  field->kind == FieldKind::Curve;
            QVERIFY2(*field->label != 0 && *field->help != 0 && (field->range || !isNumber),
                     field->key.c_str());
        }
    }
};

FROSTLINE_TEST(ProjectFormatTest)
#include "project_format_test.moc"
