#pragma once

#include "core/levels/level_study.h"
#include "editor/document/document.h"

namespace frostline {

/// The level that is being painted: the document's, or a working copy while a stroke lasts. It also
/// holds what the tools share: the stamp, the selection and the chosen cell.
class LevelDraft : public QObject {
    Q_OBJECT

public:
    explicit LevelDraft(Document& document, QObject* parent = nullptr);

    /// Takes the level as the document has it now. If that has changed, the working copy is lost.
    void follow(const std::string& id);
    Document& document() const { return document_; }
    const std::string& id() const { return id_; }
    bool exists() const { return document_.project().levels.find(id_) != nullptr; }
    /// Empty if there is none.
    const Level& level() const { return *shown_; }
    /// As the document has it.
    const Level& stored() const { return *stored_; }

    /// Shows a working copy.
    void preview(Level level);
    /// Makes the working copy one step of the history, unless it changes nothing. In the step's
    /// name, %1 stands for the level's.
    void commit(const QString& stepName);
    void apply(const QString& stepName, Level level);
    void discard();

    // Of what is shown, worked out when first asked for.
    const Blueprint& blueprint() const;
    const LevelStudy& study() const;
    Problems problems() const;
    std::optional<Problem> problemAt(Point cell) const;

    /// What the painting tools lay down. It is never empty.
    const Level& stamp() const { return stamp_; }
    bool hasLargeStamp() const;
    void setStamp(Level stamp);
    /// Inside the level; empty for none.
    Rect selection() const { return selection_; }
    void select(Rect area);
    /// The cell of the selected entity, or of a problem. A selection and it exclude each other.
    std::optional<Point> chosenCell() const { return chosenCell_; }
    void chooseCell(std::optional<Point> cell);

signals:
    void levelChanged();
    /// The document has changed the level, or another is shown: a stroke cannot go on.
    void interrupted();
    void stampChanged();
    void selectionChanged();
    /// Why something was not done.
    void refused(const QString& reason);

private:
    void show(std::shared_ptr<const Level> level);

    Document& document_;
    std::string id_;
    std::shared_ptr<const Level> stored_;
    std::shared_ptr<const Level> shown_;
    mutable std::shared_ptr<const Blueprint> blueprint_;
    mutable std::optional<LevelStudy> study_;
    Table<Object> objects_;
    Level stamp_{.rows = {"."}};
    /// Whether the project had all that the stamp places when it was taken.
    bool stampWasWhole_ = true;
    Rect selection_;
    std::optional<Point> chosenCell_;
};

} // namespace frostline
