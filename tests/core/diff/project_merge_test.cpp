#include "core/content/differences.h"
#include "core/content/level_edits.h"
#include "core/content/project_writer.h"
#include "core/content/references.h"
#include "core/diff/conflict_markers.h"
#include "core/diff/project_merge.h"
#include "tests/core/diff/random_edits.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "tests/support/trials.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

using Edits = std::vector<RandomEdit>;

std::string hallWithRow(const std::string& row) {
    return "levels.hall.rows=[\"#######\", \"" + row + "\", \"#.+..>#\", \"#######\"]";
}

Assignments hall() {
    return {"levels.hall={}", hallWithRow("#<..~.#"),
            R"(levels.hall.monsters.2,1={"enemy": "rat"})"};
}

Project base(const Assignments& edits = {}) {
    return minimalProject(hall() + edits);
}

Project withHallAs(Project project, Rect area) {
    project.levels.edit("hall") = resized(*project.levels.find("hall"), area);
    return project;
}

QString conflictsOf(const MergedProject& merged) {
    QStringList paths;
    for (const Conflict& conflict : merged.conflicts) {
        paths << QString::fromStdString(conflict.path.toString());
    }
    return paths.join(' ');
}

/// The places in which they differ, for a failure that can be read.
QString differences(const Project& first, const Project& second) {
    QStringList paths;
    for (const Path& place : differingPlaces(first, second)) {
        paths << QString::fromStdString(place.toString());
    }
    return paths.join(' ');
}

void checkClean(const Project& original, const Project& ours, const Project& theirs,
                const Project& both) {
    for (const MergeInputs& inputs :
         {MergeInputs{original, ours, theirs}, MergeInputs{original, theirs, ours}}) {
        const MergedProject merged = mergeProjects(inputs, MergeSide::Ours);
        QCOMPARE(conflictsOf(merged), "");
        QCOMPARE(differences(merged.project, both), "");
    }
}

/// Each side has only the conflicting edit, so whichever wins is the result.
void checkConflict(const Project& ours, const Project& theirs, const QString& paths) {
    const MergedProject asOurs = mergeProjects({base(), ours, theirs}, MergeSide::Ours);
    QCOMPARE(conflictsOf(asOurs), paths);
    QCOMPARE(differences(asOurs.project, ours), "");
    QCOMPARE(differences(mergeProjects({base(), ours, theirs}, MergeSide::Theirs).project, theirs),
             "");
    QCOMPARE(differences(mergeProjects({base(), theirs, ours}, MergeSide::Theirs).project, ours),
             "");
}

std::string withMarkers(const MergeInputs& inputs) {
    return withConflictMarkers({writeProject(mergeProjects(inputs, MergeSide::Ours).project),
                                writeProject(mergeProjects(inputs, MergeSide::Theirs).project)});
}

/// Adds the edit unless it clashes with one of the side's own. A side does not both rename and
/// edit an entity, since enough of that is no longer recognised as a rename.
void addIfItFits(const Project& project, const RandomEdit& edit, Edits& side) {
    const auto fits = [&](const RandomEdit& other) {
        return areIndependent(project, edit, other) &&
               !((edit.isRename || other.isRename) &&
                 edit.place.prefix(2) == other.place.prefix(2));
    };
    if (std::ranges::all_of(side, fits)) {
        side.push_back(edit);
    }
}

Edits joined(Edits first, const Edits& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

class ProjectMergeTest : public QObject {
    Q_OBJECT

    const Path rat = {"enemies", "rat"};

private slots:
    void independentEditsMergeAsIfBothWereMadeInEitherOrder() {
        const Project sample = sampleProject();
        QRandomGenerator random(1);
        for (int trial = 0; trial < trials(200) && !QTest::currentTestFailed(); ++trial) {
            std::array<Edits, 2> sides;
            for (int number = 0; number < 14; ++number) {
                const RandomEdit edit = randomEdit(sample, random, 2 + trial % 8, number);
                const auto isFree = [&](const RandomEdit& other) {
                    return areIndependent(sample, edit, other);
                };
                if (std::ranges::all_of(sides.at(1 - number % 2), isFree)) {
                    addIfItFits(sample, edit, sides.at(number % 2));
                }
            }
            const Project both = withEdits(sample, joined(sides[0], sides[1]));
            QCOMPARE(differences(withEdits(sample, joined(sides[1], sides[0])), both), "");
            checkClean(sample, withEdits(sample, sides[0]), withEdits(sample, sides[1]), both);
        }
    }

    void noEditVanishesWithoutAConflict() {
        const Project sample = sampleProject();
        QRandomGenerator random(2);
        int conflicted = 0;
        for (int trial = 0; trial < trials(120); ++trial) {
            std::array<Edits, 2> sides;
            for (int number = 0; number < 10; ++number) {
                addIfItFits(sample, randomEdit(sample, random, 2, number), sides.at(number % 2));
            }
            const MergeInputs inputs{sample, withEdits(sample, sides[0]),
                                     withEdits(sample, sides[1])};
            const std::array merged = {mergeProjects(inputs, MergeSide::Ours),
                                       mergeProjects(inputs, MergeSide::Theirs)};
            const MarkedSides texts{writeProject(merged[0].project),
                                    writeProject(merged[1].project)};
            for (int side = 0; side < 2; ++side) {
                for (const RandomEdit& edit : sides.at(side)) {
                    QVERIFY2((side == 0 ? texts.ours : texts.theirs).find(edit.mark) !=
                                 std::string::npos,
                             edit.place.toString().c_str());
                    QVERIFY(!edit.isDeletion || !Node(merged.at(side).project).at(edit.place));
                }
            }
            const std::optional<MarkedSides> split =
                splitAtConflictMarkers(withConflictMarkers(texts));
            QCOMPARE(split.has_value(), !merged[0].conflicts.empty());
            QVERIFY(!split || (split->ours == texts.ours && split->theirs == texts.theirs));
            conflicted += split ? 1 : 0;
        }
        QVERIFY(conflicted > trials(30) && conflicted < trials(110));
    }

    void thePartsOfAFieldMergeSeparately() {
        const Assignments start = {R"(enemies.rat.properties={"a": 1, "b": 2})",
                                   R"(zones.cellars.sight={"1": 4, "5": 8})"};
        const Assignments ours = {"enemies.rat.name.en=Vole", "zones.cellars.sight.1=5",
                                  R"(enemies.rat.properties={"b": 2})"};
        const Assignments theirs = {"enemies.rat.name.ja=鼠", "zones.cellars.sight.5=9",
                                    R"(enemies.rat.properties={"a": 1, "b": 3})"};
        checkClean(base(start), base(start + ours), base(start + theirs),
                   base(start + ours + theirs + Assignments{R"(enemies.rat.properties={"b": 3})"}));
    }

    void bothMayAddTheSameOptionalRecord() {
        checkClean(base(), base({R"(hunger={"food": 5})"}), base({R"(hunger={"per_action": 7})"}),
                   base({R"(hunger={"food": 5, "per_action": 7})"}));
    }

    void aRenameIsFollowedThroughItsOwnEditsAndIntoEffects() {
        const Project original = withAssignments(sampleProject(), hall());
        const Assignments theirs = {"enemies.wisp.intents.pool.sting={}",
                                    "pages.lunge.effects=status poison 2",
                                    "enemies.sentry.intents.pool.chop.weight=9"};
        const auto renamed = [](Project project) {
            project =
                withRenamed(project, {"enemies", "sentry", "intents", "pool", "chop"}, "hack");
            project = withRenamed(withRenamed(project, {"enemies", "sentry"}, "guard"),
                                  {"statuses", "poison"}, "venom");
            return withAssignments(project, {"enemies.guard.name=Guard", "enemies.guard.hp=1"});
        };
        checkClean(original, renamed(original), withAssignments(original, theirs),
                   renamed(withAssignments(original, theirs)));
    }

    void aReplacementIsNoRename() {
        checkConflict(
            withAssignments(withDeleted(base(), rat), {R"(enemies.ogre={"hp": 90, "attack": 9})"}),
            base({"enemies.rat.hp=6", R"(enemies.ogre={"hp": 90, "attack": 9})"}), "enemies.rat");
    }

    void paintFollowsALevelThatWasResized() {
        const Assignments painted = {hallWithRow("#<..~~#"),
                                     R"(levels.hall.monsters.3,2={"enemy": "wisp"})"};
        for (const Rect area :
             {Rect{0, 0, 9, 5}, Rect{-3, -2, 6, 3}, Rect{-1, 0, 9, 3}, Rect{1, 1, 5, 2}}) {
            checkClean(base(), withHallAs(base(), area), base(painted),
                       withHallAs(base(painted), area));
        }
        checkClean(base(), withHallAs(base(), {-2, 0, 6, 3}), withHallAs(base(), {0, 0, 6, 5}),
                   withHallAs(base(), {-2, 0, 6, 5}));
        checkConflict(withHallAs(base(), {0, 0, 4, 3}), base(painted), "levels.hall.rows");
        checkConflict(withHallAs(base(), {0, 0, 8, 3}), withHallAs(base(), {0, 0, 9, 3}),
                      "levels.hall.rows");
    }

    void aCropConflictsWithAnyEditOfWhatItCutsOff() {
        const Assignments wisp = {R"(levels.hall.monsters.5,1={"enemy": "wisp"})"};
        const Project cropped = withHallAs(base(wisp), {0, 0, 4, 3});
        QCOMPARE(conflictsOf(mergeProjects(
                     {base(wisp), cropped,
                      withAssignments(base(wisp), {"levels.hall.monsters.5,1.chance=0.5"})},
                     MergeSide::Ours)),
                 "levels.hall.rows");
    }

    void theWinnerOfALayoutKeepsItsObjectsWhereTheyAre() {
        const Project original =
            base({"objects.lever={}", R"(levels.hall.objects.3,1={"object": "lever"})"});
        const Project ours = withHallAs(original, {0, 0, 8, 3});
        const Project theirs = withHallAs(original, {-1, 0, 9, 3});
        QCOMPARE(
            differences(mergeProjects({original, ours, theirs}, MergeSide::Ours).project, ours),
            "");
    }

    void aPlacementFromAnotherTableIsNoMove() {
        const auto drawing = [](const std::string& cell, const std::string& table) {
            return base({R"(tables.few={"monsters": {"rat": 1}})",
                         R"(tables.many={"monsters": {"wisp": 1}})",
                         "levels.hall.monsters." + cell + "={}",
                         "levels.hall.monsters." + cell + ".table=" + table});
        };
        const Project original = drawing("3,1", "few");
        const Project edited = withAssignments(original, {"levels.hall.monsters.3,1.chance=0.5"});
        QCOMPARE(
            conflictsOf(mergeProjects({original, drawing("3,2", "many"), edited}, MergeSide::Ours)),
            "levels.hall.monsters.3,1");
        QCOMPARE(
            conflictsOf(mergeProjects({original, drawing("3,2", "few"), edited}, MergeSide::Ours)),
            "");
    }

    void twoValuesConflict() {
        checkConflict(base({"enemies.rat.hp=6"}), base({"enemies.rat.hp=7"}), "enemies.rat.hp");
        checkConflict(base({R"(enemies.ant={"hp": 6, "speed": 70})"}),
                      base({R"(enemies.ant={"hp": 7, "speed": 70})"}), "enemies.ant.hp");
        checkConflict(base({hallWithRow("#<....#")}), base({hallWithRow("#<..+.#")}),
                      "levels.hall.rows.4,1");
        checkConflict(withRenamed(base(), rat, "mouse"), withRenamed(base(), rat, "vole"),
                      "enemies.rat");
    }

    void aDeletionConflictsWithAnEditAUseOrARename() {
        const Project without = withDeleted(base(), rat);
        for (const char* edit :
             {"enemies.rat.hp=6", "zones.cellars.boss=rat", "zones.cellars.monsters.table.rat=77",
              R"(levels.hall.monsters.3,1={"enemy": "rat"})",
              R"(levels.hall.monsters.2,1.patrol=["3,1"])"}) {
            checkConflict(without, base({edit}), "enemies.rat");
        }
        checkConflict(without, withRenamed(base(), rat, "mouse"), "enemies.mouse");
        checkConflict(base({"enemies.wisp.intents=null"}), base({"enemies.wisp.intents.count=9"}),
                      "enemies.wisp.intents");
    }

    void twoDeletionsAgree() {
        const Project withoutHall = base({"levels.hall=null"});
        checkClean(base(), withDeleted(base(), rat), withoutHall, withDeleted(withoutHall, rat));
    }

    void withoutABaseEveryDifferenceConflicts() {
        QCOMPARE(conflictsOf(mergeProjects({{}, base({"player.hp=7"}), base({"pages.leap={}"})},
                                           MergeSide::Ours)),
                 "player.hp pages.leap");
    }

    void markersSurroundOnlyTheConflictingValues() {
        const std::string text =
            withMarkers({base(), base({"enemies.rat.hp=6", "enemies.rat.attack=88"}),
                         base({"enemies.rat.hp=7", "enemies.rat.defence=99"})});
        const std::size_t first = text.find("<<<<<<<");
        QCOMPARE(text.substr(first, text.find("\"speed\"", first) - first),
                 "<<<<<<< ours\n      \"hp\": 6,\n=======\n      \"hp\": 7,\n>>>>>>> theirs\n"
                 "      \"attack\": 88,\n      \"defence\": 99,\n      ");
        QCOMPARE(text.rfind("<<<<<<<"), first);
    }

    void anEditFollowsALevelThatWasTurnedOrMirrored() {
        const Project painted =
            base({hallWithRow("#<..~~#"), R"(levels.hall.monsters.3,2={"enemy": "wisp"})"});
        for (const Reorientation how :
             {Reorientation::LeftToRight, Reorientation::TopToBottom, Reorientation::Clockwise}) {
            const auto turned = [how](Project project) {
                project.levels.edit("hall") = reoriented(*project.levels.find("hall"), how);
                return project;
            };
            checkClean(base(), turned(base()), painted, turned(painted));
        }
    }

    void anEditInAPartThatWasShiftedConflicts() {
        const Project sample = sampleProject();
        const Project fed =
            withAssignments(sample, {R"(levels.reading_room.items.3,8={"item": "bread"})"});
        Project shifted = sample;
        moveArea(shifted.levels.edit("reading_room"), {0, 0, 36, 24}, {2, 0});
        Project longer = sample;
        std::vector<std::string>& rows = longer.levels.edit("reading_room").rows;
        rows.insert(rows.begin() + 12, std::string(rows[12]));
        QCOMPARE(conflictsOf(mergeProjects({sample, fed, shifted}, MergeSide::Ours)),
                 "levels.reading_room.rows");
        const MergedProject merged = mergeProjects({sample, fed, longer}, MergeSide::Ours);
        QVERIFY(!merged.conflicts.empty() ||
                merged.project.levels.find("reading_room")->items.find("3,8"));
    }

    void aMovedMonsterIsStillOneMonster() {
        const auto movedTo = [](Project project, Point cell) {
            moveEntity(project.levels.edit("hall"), {2, 1}, cell);
            return project;
        };
        const Project patrolling = base({R"(levels.hall.monsters.2,1.patrol=["5,1"])"});
        checkClean(base(), movedTo(base(), {3, 1}), patrolling, movedTo(patrolling, {3, 1}));
        checkConflict(movedTo(base(), {3, 1}), movedTo(base(), {3, 2}), "levels.hall.monsters.2,1");
        checkConflict(movedTo(base(), {3, 1}), base({"levels.hall.monsters.2,1=null"}),
                      "levels.hall.monsters.3,1");
    }

    void anEditFollowsARenameWhoseOldIdIsUsedAgain() {
        const Project sample = sampleProject();
        const Project edited =
            withAssignments(sample, {"enemies.bear.notes=big", "enemies.wolf.hp=77"});
        const auto chained = [](const Project& project) {
            return withRenamed(withRenamed(project, {"enemies", "bear"}, "grizzly"),
                               {"enemies", "wolf"}, "bear");
        };
        const auto reused = [](const Project& project) {
            return withAssignments(withRenamed(project, {"enemies", "wolf"}, "old_wolf"),
                                   {R"(enemies.wolf={"hp": 3})"});
        };
        checkClean(sample, chained(sample), edited, chained(edited));
        checkClean(sample, reused(sample), edited, reused(edited));
    }

    void aRenamedLevelMayAlsoBeResized() {
        const auto grown = [](const Project& project) {
            return withRenamed(withHallAs(project, {-1, -1, 8, 3}), {"levels", "hall"}, "lair");
        };
        const Project noted = base({"levels.hall.notes=damp"});
        checkClean(base(), grown(base()), noted, grown(noted));
    }

    void twoEntitiesUnderOneIdAreBothKept() {
        const Project sample = sampleProject();
        const Project ours = withRenamed(sample, {"enemies", "wolf"}, "dog");
        const Project theirs = withRenamed(sample, {"enemies", "fox"}, "dog");
        const MergedProject asOurs = mergeProjects({sample, ours, theirs}, MergeSide::Ours);
        QCOMPARE(conflictsOf(asOurs), "enemies.dog");
        QCOMPARE(differences(asOurs.project, ours), "");
        QCOMPARE(
            differences(mergeProjects({sample, ours, theirs}, MergeSide::Theirs).project, theirs),
            "");

        const std::string ant = R"(={"hp": 6})";
        const std::string ogre = R"(={"attack": 9})";
        const MergeInputs added{base(), base({"enemies.boss" + ant}),
                                base({"enemies.boss" + ogre})};
        QCOMPARE(differences(mergeProjects(added, MergeSide::Ours).project,
                             base({"enemies.boss" + ant, "enemies.boss_2" + ogre})),
                 "");
    }
};

FROSTLINE_TEST(ProjectMergeTest)
#include "project_merge_test.moc"
