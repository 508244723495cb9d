#pragma once

#include "core/rules/ruleset.h"
#include "editor/exchange/level_file.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

class MappingTable;
class MapView;
class NoteLabel;

/// Asks where a file's level goes and what its unmapped tiles become, and shows the result.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(std::shared_ptr<const Ruleset> rules, LevelSource source, const QString& fileName,
                 const std::string& currentId, QWidget* parent);

    std::string id() const;
    /// The level as it is shown.
    const Level& level() const { return level_; }

private:
    QLayout* targetRows(const QString& fileName);
    QLayout* strandedRow();
    void refresh();
    void showStranded(std::vector<Point> cells);
    void showLevel(const Problems& warnings);
    void showOverlay();

    std::shared_ptr<const Ruleset> rules_;
    LevelSource source_;
    std::string currentId_;
    Level level_;
    Grid<tiled::TileIndex> topTiles_;
    /// The cells that a vault leaves to the generator.
    BitGrid keptCells_;
    /// Where the replaced level has a monster or an item that the new tiles leave without floor.
    std::vector<Point> strandedCells_;
    QRadioButton* adds_;
    QRadioButton* replaces_;
    QLineEdit* newId_;
    NoteLabel* fault_;
    NoteLabel* stranded_;
    QCheckBox* removesStranded_;
    MappingTable* mapping_;
    MapView* preview_;
    QLabel* summary_;
    QListWidget* notes_;
    QPushButton* import_ = nullptr;
};

} // namespace frostline
