#include "core/content/project_reader.h"
#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "editor/document/entry_edits.h"
#include "editor/document/whole_project.h"
#include "editor/files/files.h"
#include "editor/files/project_file.h"
#include "editor/text/place_name.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <map>
#include <set>

using namespace frostline;

namespace {

Path randomPath(Node node, QRandomGenerator& random) {
    Path path;
    do {
        const std::vector<std::string> keys = node.keys();
        if (keys.empty()) {
            break;
        }
        path = path / keys[random.bounded(static_cast<int>(keys.size()))];
        node = node.child(path.back());
    } while (random.bounded(5) != 0);
    return path;
}

/// Notes the bytes of a save at every 25th step of the history.
void noteSave(const Document& document, std::map<int, std::string>& saves) {
    if (document.history().index() % 25 == 0) {
        saves[document.history().index()] = writeProject(document.project());
    }
}

Leaf randomLeaf(const Field& field, int number) {
    const std::string text = "\"氷\\ " + std::to_string(number);
    switch (field.kind) {
    case FieldKind::Integer:
        return number;
    case FieldKind::Decimal:
        return Decimal::percent(number);
    case FieldKind::Flag:
        return number % 2 == 0;
    case FieldKind::Choice:
        return std::string(field.choices[std::abs(number) % field.choices.size()].key);
    case FieldKind::Notes:
        return text + "\n\t" + text;
    case FieldKind::Properties:
        return "{\"cost\":" + std::to_string(number) + "}";
    case FieldKind::Effects:
        return "damage " + std::to_string(number);
    case FieldKind::Reference:
        return std::string(number % 2 == 0 ? "rat" : "fresh");
    case FieldKind::LocalText:
        return LocalText{text, number % 2 == 0 ? text : ""};
    case FieldKind::Colour:
        return Colour::percent(number, 50, 100);
    case FieldKind::Curve:
        return Curve(Curve::Points{{1, number}, {4, 2}});
    case FieldKind::Tags:
        return std::vector<std::string>{"cold", text};
    case FieldKind::Rows:
        return std::vector<std::string>(std::abs(number) % 5 + 1, "#..#");
    default:
        return text;
    }
}

/// Gives the kind of field that it chose.
FieldKind editAtRandom(Document& document, QRandomGenerator& random) {
    const Path path = randomPath(document.node({}), random);
    const Field& field = *fieldAt(path);
    const int number = random.bounded(-5, 60);
    const std::string freeId = unusedId(document.project(), path.parent(), "fresh");
    const bool isEntity = field.key.empty() && !field.isLeaf();
    if (number == 0) {
        replaceProject(document, "Reload", document.savedRules()->project);
    } else if (isEntity && number % 3 == 0) {
        renameEntry(document, path, freeId);
    } else if (isEntity && number % 3 == 1) {
        duplicateEntry(document, path, freeId);
    } else if (isEntity || field.optional) {
        deleteEntry(document, path);
    } else if (field.kind == FieldKind::Table) {
        addEntry(document, path / unusedId(document.project(), path, "fresh"));
    } else if (field.isLeaf()) {
        document.setLeaf(path, randomLeaf(field, number), Merge::WithinGesture);
    }
    return field.kind;
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    const Path hp = {"player", "hp"};

private slots:
    void savedRulesFollowSavingAndOpeningButNoEdit() {
        const QTemporaryDir folder;
        Document document(test::minimalProject());
        int announced = 0;
        connect(&document, &Document::savedRulesChanged, this, [&] { ++announced; });
        document.setLeaf(hp, 7);
        QVERIFY(document.save(folder.filePath("missing/a.json")));
        QCOMPARE(document.savedRules()->project.player.hp, 60);
        QVERIFY(!document.save(folder.filePath("a.json")));
        document.undo();
        QCOMPARE(document.savedRules()->project.player.hp, 7);
        document.reset(test::minimalProject({"player.hp=9"}));
        QCOMPARE(document.savedRules(), document.rules());
        QCOMPARE(announced, 2);
    }

    void tenThousandRandomEditsAreUndoneAndRedoneByteForByte() {
        std::set<FieldKind> kinds;
        for (quint32 seed = 1; seed <= 20; ++seed) {
            QRandomGenerator random(seed);
            Document document(test::minimalProject(
                {"levels.room={}", "items.cake={}", "statuses.wet={}", "unlocks.prize={}"}));
            std::map<int, std::string> saves;
            noteSave(document, saves);
            while (document.history().count() < 500) {
                kinds.insert(editAtRandom(document, random));
                noteSave(document, saves);
            }
            QCOMPARE(document.rules()->problems().size(),
                     compile(document.project())->problems().size());
            QCOMPARE(writeProject(*readProject(saves.at(500))), saves.at(500));
            auto undone = saves;
            auto redone = saves;
            while (document.history().canUndo()) {
                document.undo();
                noteSave(document, undone);
            }
            QVERIFY(undone == saves);
            QVERIFY(!document.isModified());
            while (document.history().canRedo()) {
                document.redo();
                noteSave(document, redone);
            }
            QVERIFY(redone == saves);
        }
        QCOMPARE(std::ssize(kinds), static_cast<int>(FieldKind::Table) + 1);
    }

    void anEditThatChangesNothingIsNoStep() {
        Document document(test::minimalProject());
        document.setLeaf(hp, document.project().player.hp);
        QCOMPARE(document.history().count(), 0);
    }

    void aGestureIsOneStepAndNoneIfItEndsWhereItBegan() {
        Document document(test::minimalProject({"player.hp=60"}));
        for (const int value : {61, 62, 63}) {
            document.setLeaf(hp, value, Merge::WithinGesture);
        }
        QCOMPARE(document.history().count(), 1);
        QCOMPARE(document.history().undoText(), "Change Player › HP");
        document.setLeaf(hp, 60, Merge::WithinGesture);
        QCOMPARE(document.history().count(), 0);
        QVERIFY(!document.isModified());

        document.setLeaf(hp, 61, Merge::WithinGesture);
        document.endGesture();
        document.setLeaf(hp, 62, Merge::WithinGesture);
        document.setLeaf({"player", "attack"}, 9, Merge::WithinGesture);
        QCOMPARE(document.history().count(), 3);
    }

    void aGestureDoesNotMergeAcrossASave() {
        const QTemporaryDir folder;
        Document document(test::minimalProject());
        document.setLeaf(hp, 1, Merge::WithinGesture);
        QVERIFY(!document.save(folder.filePath("a.frostline.json")));
        document.setLeaf(hp, 2, Merge::WithinGesture);
        QVERIFY(document.isModified());
        document.undo();
        QCOMPARE(document.project().player.hp, 1);
        QVERIFY(!document.isModified());
    }

    void renameAndDeleteReachEveryUseInOneStep_data() {
        QTest::addColumn<QString>("entity");
        QTest::addColumn<QString>("use");
        QTest::newRow("monster table") << "enemies.bat"
                                       << "zones.warrens.monsters.table.bat";
        QTest::newRow("deck") << "pages.lunge"
                              << "player.deck.lunge";
    }

    void renameAndDeleteReachEveryUseInOneStep() {
        QFETCH(QString, entity);
        QFETCH(QString, use);
        const Path path = Path::parse(entity.toStdString());
        const Path row = Path::parse(use.toStdString());
        Document document(newProject(ProjectTemplate::Sample));
        const std::string original = writeProject(document.project());
        const Leaf amount = document.node(row).leaf();
        Path shown;
        connect(&document, &Document::placeRestored, [&](const Path& place) { shown = place; });

        renameEntry(document, path, "other");
        QVERIFY(!document.node(row));
        QVERIFY(document.node(row.parent() / "other").leaf() == amount);
        QVERIFY(document.rules()->problems().empty());
        document.undo();
        QCOMPARE(writeProject(document.project()), original);
        QCOMPARE(shown, path);
        document.redo();
        QCOMPARE(shown, path.parent() / "other");
        document.undo();

        deleteEntry(document, path);
        QVERIFY(!document.node(path) && !document.node(row));
        QVERIFY(document.rules()->problems().empty());
        document.undo();
        QCOMPARE(writeProject(document.project()), original);
    }

    void whatIsAddedWorksAsItIs() {
        Document document(newProject(ProjectTemplate::Blank));
        for (const char* entry :
             {"enemies.imp", "enemies.imp.intents", "enemies.imp.intents.pool.bite", "pages.leap",
              "player.deck.leap", "gems.opal", "zones.deep", "zones.deep.monsters.table.imp"}) {
            addEntry(document, Path::parse(entry));
            QVERIFY2(document.node(Path::parse(entry)), entry);
            QVERIFY2(document.rules()->problems().empty(), entry);
        }
        duplicateEntry(document, {"zones", "first"}, "deeper");
        QCOMPARE(document.project().zones.find("deep")->firstDepth, 2);
        QCOMPARE(document.project().zones.find("deeper")->firstDepth, 3);
    }

    void aFailedOpenOrSaveLosesNothing() {
        const QTemporaryDir folder;
        QVERIFY(!writeFileAtomically(folder.filePath("bad.json"), "{\n\"format\" oops"));
        Document document(test::minimalProject(), "kept.frostline.json");
        document.setLeaf(hp, 7);
        QCOMPARE(document.open(folder.filePath("bad.json")).value().place.line, 2);
        QVERIFY(document.save(folder.filePath("no/such/folder.json")));
        QCOMPARE(document.project().player.hp, 7);
        QCOMPARE(document.fileName(), "kept.frostline.json");
        QVERIFY(document.isModified());
    }

    void placesAreNamedInTheWordsOfTheForms() {
        QCOMPARE(placeName(newProject(ProjectTemplate::Sample),
                           Path::parse("zones.cellars.monsters.table.rat")),
                 "Zones › The cellars › Monsters › Table › Paper rat");
    }
};

FROSTLINE_TEST(DocumentTest)
#include "document_test.moc"
