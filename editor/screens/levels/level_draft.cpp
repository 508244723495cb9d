#include "editor/screens/levels/level_draft.h"

#include "core/content/level_cells.h"
#include "core/content/references.h"
#include "core/content/strict_json.h"
#include "editor/text/place_name.h"

namespace frostline {

namespace {

bool hasAllOf(const Ruleset& rules, const Level& stamp) {
    Project project;
    project.levels.edit("stamp") = stamp;
    return std::ranges::all_of(
        referencesIn(Node(project).child("levels"), {"levels"}),
        [&](const Reference& use) { return use.resolve(rules.project).has_value(); });
}

} // namespace

LevelDraft::LevelDraft(Document& document, QObject* parent)
    : QObject(parent), document_(document), stored_(std::make_shared<Level>()), shown_(stored_) {}

void LevelDraft::follow(const std::string& id) {
    // What the stamp places may have been renamed or deleted since it was taken.
    if (stampWasWhole_ && !hasAllOf(*document_.rules(), stamp_)) {
        setStamp({.rows = {"."}});
    }
    const std::shared_ptr<const Level> level = document_.project().levels.find(id);
    if (id == id_ && level == stored_) {
        // The looks of what it holds, or its zone's tiles, may have changed, and what is a lever.
        if (std::exchange(objects_, document_.project().objects) != document_.project().objects) {
            blueprint_.reset();
            study_.reset();
        }
        emit levelChanged();
        return;
    }
    if (id != id_) {
        id_ = id;
        select({});
    }
    stored_ = level ? level : std::make_shared<Level>();
    emit interrupted();
    show(stored_);
    if (!selection_.empty()) {
        select(selection_);
    }
}

void LevelDraft::show(std::shared_ptr<const Level> level) {
    shown_ = std::move(level);
    blueprint_.reset();
    study_.reset();
    emit levelChanged();
}

void LevelDraft::preview(Level level) {
    if (std::max({level.monsters.size(), level.items.size(), level.objects.size()}) >
        maxTableSize) {
        emit refused(
            tr("A level can hold at most %L1 monsters, and as many items.").arg(maxTableSize));
        return;
    }
    listGroups(level);
    show(std::make_shared<Level>(std::move(level)));
}

void LevelDraft::commit(const QString& stepName) {
    if (shown_ == stored_ || !exists()) {
        return;
    }
    const Path path{"levels", id_};
    const Project& project = document_.project();
    std::optional<LevelStudy> study = std::exchange(study_, std::nullopt);
    document_.apply({stepName.arg(entryName(project, path)), path, path, path},
                    withValue(project, path, *shown_));
    follow(id_);
    discard();
    study_ = std::move(study);
}

void LevelDraft::apply(const QString& stepName, Level level) {
    emit interrupted();
    preview(std::move(level));
    commit(stepName);
}

void LevelDraft::discard() {
    if (shown_ != stored_) {
        show(stored_);
    }
}

const Blueprint& LevelDraft::blueprint() const {
    if (!blueprint_) {
        const Ruleset& rules = *document_.rules();
        const std::optional<LevelId> compiled = rules.levels.find(id_);
        blueprint_ = compiled && rules.project.levels.find(id_) == shown_
                         ? rules.levels[*compiled].blueprint
                         : std::make_shared<Blueprint>(
                               readBlueprint(*shown_, id_, leversAmong(rules.project.objects)));
    }
    return *blueprint_;
}

const LevelStudy& LevelDraft::study() const {
    if (!study_) {
        study_ = studyLevel(blueprint(), shown_->kind);
    }
    return *study_;
}

Problems LevelDraft::problems() const {
    return shown_ == stored_ ? document_.problemsIn({"levels", id_}) : blueprint().problems;
}

std::optional<Problem> LevelDraft::problemAt(Point cell) const {
    if (!boundsOf(*shown_).contains(cell)) {
        return std::nullopt;
    }
    if (std::optional<Problem> problem = frostline::problemAt(blueprint(), study(), cell)) {
        return problem;
    }
    for (const Problem& problem : problems()) {
        if (problem.path.size() > 3 && problem.path[3] == cellText(cell)) {
            return problem;
        }
    }
    return std::nullopt;
}

bool LevelDraft::hasLargeStamp() const {
    return boundsOf(stamp_) != Rect::at({}, 1, 1);
}

void LevelDraft::setStamp(Level stamp) {
    stamp_ = std::move(stamp);
    stampWasWhole_ = hasAllOf(*document_.rules(), stamp_);
    emit stampChanged();
}

void LevelDraft::select(Rect area) {
    const Rect inside = area.clippedTo(boundsOf(*shown_));
    selection_ = inside.empty() ? Rect() : inside;
    chosenCell_.reset();
    emit selectionChanged();
}

void LevelDraft::chooseCell(std::optional<Point> cell) {
    selection_ = {};
    chosenCell_ = cell;
    emit selectionChanged();
}

} // namespace frostline
