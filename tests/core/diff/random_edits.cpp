#include "tests/core/diff/random_edits.h"

#include "core/content/level_cells.h"
#include "core/content/references.h"

namespace frostline::test {
namespace {

class Picker {
public:
    Picker(const Project& project, QRandomGenerator& random, int variety, int number)
        : project_(project), random_(random), variety_(variety), number_(770'000 + number),
          mark_(std::to_string(number_)) {}

    RandomEdit any() {
        constexpr RandomEdit (Picker::*kinds[])() = {
            &Picker::setNumber, &Picker::translate, &Picker::paint,  &Picker::placeMonster,
            &Picker::addUse,    &Picker::addEnemy,  &Picker::rename, &Picker::remove};
        return (this->*kinds[random_.bounded(8)])();
    }

private:
    Path entryOf(const Path& table) {
        const std::vector<std::string> ids = Node(project_).at(table).keys();
        return table / ids[random_.bounded(std::min(variety_, static_cast<int>(ids.size())))];
    }

    Path anyEntity() {
        constexpr const char* tables[] = {"enemies", "enemies", "items",
                                          "pages",   "levels",  "zones"};
        return entryOf({tables[random_.bounded(6)]});
    }

    Point cellOf(const Path& level) {
        const Rect bounds = boundsOf(*project_.levels.find(level[1]));
        const int x = random_.bounded(std::min(variety_, bounds.width()));
        return {x, random_.bounded(std::min(variety_, bounds.height()))};
    }

    RandomEdit setNumber() {
        const Path place = entryOf({"enemies"}) / (random_.bounded(2) == 0 ? "hp" : "attack");
        return {.place = place,
                .mark = mark_,
                .make = [place, number = number_](EditedProject& edited) {
                    edited.project = withLeaf(edited.project, edited.find(place), number);
                }};
    }

    RandomEdit translate() {
        const Path name = anyEntity() / "name";
        const bool isJapanese = random_.bounded(2) == 0;
        return {.place = name / (isJapanese ? "ja" : "en"),
                .mark = mark_,
                .make = [name, isJapanese, mark = mark_](EditedProject& edited) {
                    auto text = Node(edited.project).at(edited.find(name)).as<LocalText>();
                    (isJapanese ? text.ja : text.en) = mark;
                    edited.project = withLeaf(edited.project, edited.find(name), text);
                }};
    }

    RandomEdit paint() {
        const Path level = entryOf({"levels"});
        const Point cell = cellOf(level);
        return {.place = level / "rows" / cellText(cell),
                .make = [level, cell, letter = "#.~+"[random_.bounded(4)]](EditedProject& edited) {
                    setLetter(edited.project.levels.edit(edited.idOf(level)), cell, letter);
                }};
    }

    RandomEdit placeMonster() {
        const Path level = entryOf({"levels"});
        const Path enemy = entryOf({"enemies"});
        const std::string cell = cellText(cellOf(level));
        return {.place = level / "monsters" / cell,
                .needs = {enemy},
                .mark = mark_,
                .make = [level, enemy, cell, mark = mark_](EditedProject& edited) {
                    edited.project.levels.edit(edited.idOf(level)).monsters.edit(cell) = {
                        edited.idOf(enemy), {mark + ",0"}};
                }};
    }

    RandomEdit addUse() {
        const Path table = entryOf({"zones"}) / "monsters" / "table";
        const Path enemy = entryOf({"enemies"});
        return {.place = table / enemy.back(),
                .needs = {enemy},
                .mark = mark_,
                .make = [table, enemy, number = number_](EditedProject& edited) {
                    edited.project = withLeaf(
                        edited.project, edited.find(table) / edited.idOf(enemy), Curve(number));
                }};
    }

    RandomEdit addEnemy() {
        const std::string id = "new_" + std::to_string(random_.bounded(variety_));
        return {.place = {"enemies", id},
                .mark = mark_,
                .make = [id, mark = mark_](EditedProject& edited) {
                    edited.project.enemies.edit(id).notes = mark;
                }};
    }

    RandomEdit rename() {
        const Path entity = anyEntity();
        return {.place = entity / "id",
                .isRename = true,
                .mark = mark_,
                .make = [entity, id = "renamed_" + mark_](EditedProject& edited) {
                    edited.project = withRenamed(edited.project, edited.find(entity), id);
                    edited.newIds[entity] = id;
                }};
    }

    RandomEdit remove() {
        const Path entity = anyEntity();
        return {.place = entity, .isDeletion = true, .make = [entity](EditedProject& edited) {
                    edited.project = withDeleted(edited.project, edited.find(entity));
                }};
    }

    const Project& project_;
    QRandomGenerator& random_;
    int variety_;
    int number_;
    std::string mark_;
};

bool removesPartOf(const Project& project, const RandomEdit& deletion, const RandomEdit& other) {
    const auto isHit = [&](const Reference& use) { return other.place == use.extent(); };
    return deletion.isDeletion && (other.place.startsWith(deletion.place) ||
                                   std::ranges::count(other.needs, deletion.place) > 0 ||
                                   std::ranges::any_of(usesOf(project, deletion.place), isHit));
}

} // namespace

std::string EditedProject::idOf(const Path& entity) const {
    return newIds.contains(entity) ? newIds.at(entity) : entity.back();
}

Path EditedProject::find(const Path& place) const {
    Path found = {place[0], idOf(place.prefix(2))};
    for (std::size_t index = 2; index < place.size(); ++index) {
        found = found / place[index];
    }
    return found;
}

RandomEdit randomEdit(const Project& project, QRandomGenerator& random, int variety, int number) {
    return Picker(project, random, variety, number).any();
}

bool areIndependent(const Project& project, const RandomEdit& first, const RandomEdit& second) {
    return first.place != second.place && !removesPartOf(project, first, second) &&
           !removesPartOf(project, second, first);
}

Project withEdits(const Project& project, const std::vector<RandomEdit>& edits) {
    EditedProject edited{project};
    for (const RandomEdit& edit : edits) {
        edit.make(edited);
    }
    return edited.project;
}

} // namespace frostline::test
