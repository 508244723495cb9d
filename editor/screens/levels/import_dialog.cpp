#include "editor/screens/levels/import_dialog.h"

#include "core/base/words.h"
#include "core/content/level_cells.h"
#include "core/rules/validation.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/screens/levels/level_picture.h"
#include "editor/screens/levels/mapping_table.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"
#include "widgets/map/cell_tints.h"
#include "widgets/map/map_view.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRadioButton>
#include <QRegularExpression>

namespace frostline {
namespace {

constexpr QColor selectedColour(0x4c, 0xb0, 0xff, 130);
constexpr QColor strandedColour(0xff, 0x30, 0x30, 150);

std::string idFromFileName(const QString& fileName) {
    return QFileInfo(fileName)
        .baseName()
        .toLower()
        .replace(QRegularExpression("[^a-z0-9]+"), "_")
        .toStdString();
}

/// The cells where a monster or an item of the old level stood on floor, and now would not.
std::vector<Point> strandedCells(const Level& old, const tiled::ImportedLevel& imported) {
    const auto keepsOne = [&](Point cell) {
        return (!imported.hasMonsters && old.monsters.find(cellText(cell))) ||
               (!imported.hasItems && old.items.find(cellText(cell))) ||
               (!imported.hasObjects && old.objects.find(cellText(cell)));
    };
    std::vector<Point> cells = cellsIn(boundsOf(old));
    std::erase_if(cells, [&](Point cell) {
        return !takesPlacements(letterAt(old, cell)) ||
               takesPlacements(letterAt(imported.level, cell)) || !keepsOne(cell);
    });
    return cells;
}

Level withoutPlacements(Level level, const std::vector<Point>& cells) {
    for (const Point cell : cells) {
        forEachPlacementSort([&](auto, auto table) { (level.*table).erase(cellText(cell)); });
    }
    return level;
}

/// "Rat at 2,1", for each of them up to a few.
QString namesAt(const Project& project, const Level& level, const std::vector<Point>& cells) {
    constexpr std::size_t mostCells = 6;
    QStringList names;
    for (const Point cell : std::span(cells).first(std::min(cells.size(), mostCells))) {
        for (const QString& name : placementNames(project, level, cell)) {
            names << ImportDialog::tr("%1 at %2").arg(name, toQt(cellText(cell)));
        }
    }
    return names.join("; ") + (cells.size() > mostCells ? "…" : ".");
}

} // namespace

ImportDialog::ImportDialog(std::shared_ptr<const Ruleset> rules, LevelSource source,
                           const QString& fileName, const std::string& currentId, QWidget* parent)
    : QDialog(parent), rules_(std::move(rules)), source_(std::move(source)), currentId_(currentId),
      adds_(new QRadioButton(tr("&Add a new level with the id"))),
      replaces_(new QRadioButton(tr("&Replace “%1”").arg(withoutMnemonics(toQt(currentId))))),
      newId_(new QLineEdit), fault_(new NoteLabel), stranded_(new NoteLabel),
      removesStranded_(new QCheckBox(tr("Re&move them"))),
      mapping_(new MappingTable(std::get_if<tiled::Map>(&source_))), preview_(new MapView),
      summary_(textLabel({}, TextRole::Muted)), notes_(new QListWidget) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(fileName).fileName()));
    preview_->setAccessibleName(tr("Preview"));
    notes_->setAccessibleName(tr("Warnings and problems"));
    notes_->setWordWrap(true);
    notes_->setSelectionMode(QAbstractItemView::NoSelection);
    notes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    notes_->setFixedHeight(7 * fontMetrics().lineSpacing());
    auto* buttons = closingButtons(this, QDialogButtonBox::Cancel);
    import_ = buttons->addButton(tr("&Import"), QDialogButtonBox::AcceptRole);

    auto* middle = newRow({mapping_, {preview_, 1}});
    auto* bottom = newRow({{summary_, 1}, buttons});
    layOutColumn(this, {targetRows(fileName), fault_, strandedRow(), {middle, 1}, notes_, bottom});
    resize(960, 620);

    connect(adds_, &QRadioButton::toggled, this, &ImportDialog::refresh);
    connect(newId_, &QLineEdit::textChanged, this, &ImportDialog::refresh);
    connect(mapping_, &MappingTable::mappingChanged, this, &ImportDialog::refresh);
    connect(mapping_, &MappingTable::itemSelectionChanged, this, &ImportDialog::showOverlay);
    connect(mapping_, &MappingTable::currentCellChanged, this, &ImportDialog::showOverlay);
    refresh();
}

std::string ImportDialog::id() const {
    return adds_->isChecked()
               ? toQt(fullWidthToAscii(newId_->text().toStdString())).trimmed().toStdString()
               : currentId_;
}

QLayout* ImportDialog::targetRows(const QString& fileName) {
    const std::string wanted = idFromFileName(fileName);
    const bool hasCurrent = rules_->project.levels.find(currentId_) != nullptr;
    newId_->setText(toQt(unusedId(rules_->project, {"levels"}, wanted)));
    newId_->setAccessibleName(tr("Id of the new level"));
    newId_->setFixedWidth(220);
    // A file named after the current level is most likely its export coming back.
    (hasCurrent && wanted == currentId_ ? replaces_ : adds_)->setChecked(true);
    replaces_->setToolTip(
        tr("The level keeps whatever the file lacks, such as its name or its monsters."));
    if (!hasCurrent) {
        replaces_->hide();
    }
    return newRow({adds_, newId_, Space{24}, replaces_, Stretch()});
}

QLayout* ImportDialog::strandedRow() {
    stranded_->setObjectName("stranded");
    removesStranded_->setChecked(true);
    removesStranded_->setToolTip(tr("If they stay, each is an error until you move it."));
    removesStranded_->hide();
    connect(removesStranded_, &QCheckBox::toggled, this, &ImportDialog::refresh);

    return newRow({{stranded_, 1}, removesStranded_});
}

void ImportDialog::refresh() {
    const Project& project = rules_->project;
    const bool adds = adds_->isChecked();
    const auto existing = adds ? nullptr : project.levels.find(currentId_);
    Result<tiled::ImportedLevel> imported =
        importedLevel(source_, mapping_->mapping(), existing.get());
    showStranded(imported && existing ? strandedCells(*existing, *imported) : std::vector<Point>());
    if (!strandedCells_.empty() && removesStranded_->isChecked()) {
        const Level cleared = withoutPlacements(*existing, strandedCells_);
        imported = importedLevel(source_, mapping_->mapping(), &cleared);
    }
    std::optional<Problem> fault = adds ? newIdProblem(project, {"levels"}, id()) : std::nullopt;
    if (imported) {
        level_ = imported->level;
        topTiles_ = imported->topTiles;
        mapping_->offer(*imported);
        showLevel(imported->warnings);
    } else {
        fault = imported.problem();
    }
    newId_->setEnabled(adds);
    fault_->say(fault ? problemMessage(*fault) : QString(), TextRole::Error);
    import_->setEnabled(!fault);
}

void ImportDialog::showStranded(std::vector<Point> cells) {
    strandedCells_ = std::move(cells);
    removesStranded_->setVisible(!strandedCells_.empty());
    if (strandedCells_.empty()) {
        stranded_->say({}, TextRole::Warning);
        return;
    }
    const Project& project = rules_->project;
    stranded_->say(tr("The new tiles leave no floor under these: %1")
                       .arg(namesAt(project, *project.levels.find(currentId_), strandedCells_)),
                   TextRole::Warning);
}

void ImportDialog::showLevel(const Problems& warnings) {
    // The typed id may be unusable, and the level's problems do not depend on it.
    Project project = rules_->project;
    const Path path{"levels", unusedId(project, {"levels"}, "imported")};
    project.levels.edit(path.back()) = level_;
    const Validation validation(project, &*rules_->validation);
    const std::shared_ptr<const Blueprint> blueprint = validation.blueprintOf(path.back());
    preview_->setPicture(
        levelPicture(project, level_, blueprint->terrain, tilesOfLevel(project, id())));
    keptCells_ = blueprint->drawn.inverted();
    showOverlay();
    summary_->setText(tr("%1 · %2 × %3 · monsters: %4 · items: %5")
                          .arg(labelText(level_.kind))
                          .arg(blueprint->terrain.width())
                          .arg(blueprint->terrain.height())
                          .arg(level_.monsters.size())
                          .arg(level_.items.size()));
    notes_->clear();
    for (const Problem& warning : warnings) {
        new QListWidgetItem(severityIcon(Severity::Warning), problemLine(warning), notes_);
    }
    for (Problem problem : validation.problems()) {
        if (problem.path.startsWith(path)) {
            problem.path = {};
            new QListWidgetItem(severityIcon(problem.kind.severity),
                                tr("To mend afterwards: %1").arg(problemLine(problem)), notes_);
        }
    }
    if (notes_->count() == 0) {
        notes_->addItem(tr("Nothing is left out, and the level has no problems."));
    }
}

void ImportDialog::showOverlay() {
    const MapPicture& picture = preview_->map().picture();
    CellTints tints(picture.terrain);
    tints.cover(keptCells_, mapBackground);
    for (const Point cell : strandedCells_) {
        if (picture.terrain.contains(cell)) {
            tints.cover(cell, strandedColour);
        }
    }
    for (const Point cell :
         cellsIn(Rect::at({}, topTiles_.width(), topTiles_.height()).clippedTo(picture.bounds()))) {
        if (mapping_->isSelected(topTiles_[cell])) {
            tints.cover(cell, selectedColour);
        }
    }
    preview_->setOverlay(tints.image());
}

} // namespace frostline
