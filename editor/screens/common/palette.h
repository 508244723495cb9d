#pragma once

#include "core/base/path.h"
#include "core/content/project.h"
#include "widgets/map/tile_set.h"
#include "widgets/qt_fwd.h"

#include <QIcon>
#include <QWidget>

class QListWidget;
class QListWidgetItem;

namespace frostline {

struct PaletteEntry {
    /// `rows` and a letter, or an entity's; or whatever else its user makes of it.
    Path path;
    QString name;
    QIcon icon;
};

struct PaletteSection {
    QString heading;
    std::vector<PaletteEntry> entries;

    /// A top-level table's entities, by name.
    static PaletteSection of(const Project& project, const std::string& table);
};

QIcon letterIcon(char letter, const TileSet& tiles);

/// Tiles in a grid, above a list of entities with a filter.
class Palette : public QWidget {
    Q_OBJECT

public:
    Palette();

    /// In rows of six, in which a space is a gap.
    void setTiles(std::string_view letters, const TileSet& tiles);
    void setSections(const std::vector<PaletteSection>& sections);
    /// Emits nothing. A path that it lacks selects none.
    void setCurrent(const Path& path);
    const Path& current() const { return current_; }
    /// What is dragged out is the `current` one.
    void allowDrags();

signals:
    void currentChanged();
    /// The current one was chosen by a click or by Enter.
    void chosen();

private:
    void applyFilter();
    void choose(const QListWidgetItem* item);
    void chooseFirstMatch();

    QListWidget* tiles_;
    QLineEdit* filter_;
    QListWidget* entities_;
    Path current_;
};

} // namespace frostline
