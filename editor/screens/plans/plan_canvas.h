#pragma once

#include "editor/document/document.h"
#include "editor/screens/plans/plan_picture.h"

#include <QWidget>

namespace frostline {

/// Where a plan is drawn. Each gesture is one step of the history.
class PlanCanvas : public QWidget {
    Q_OBJECT

public:
    explicit PlanCanvas(Document& document);

    /// Takes the plan as the document has it now; an id that it lacks shows nothing.
    void showPlan(const std::string& id);
    const PlanPicture& picture() const { return picture_; }
    /// A part, as in PlanPicture.
    const Path& selected() const { return marks_.selected; }
    void select(const Path& part);

    /// Beside the selected room and joined to it, if one is.
    void addRoomBeside();
    void join(const std::string& from, const std::string& to);
    /// As `dropOnPlan`.
    void drop(const Path& part, const Path& thing);
    /// Puts the rooms where they are on a floor.
    void arrangeLike(const Layout& layout);

signals:
    void selectionChanged();
    /// Something from the palette was let go on the part.
    void droppedOn(const frostline::Path& part);
    void refused(const QString& reason);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Drag {
        enum class Draws { Room, Passage };

        Draws draws = Draws::Room;
        std::string room;
        QPointF from;
        QPointF to;
        QPointF toCentre;
    };

    bool hasRoomSelected() const { return !selected().empty() && selected()[0] == "rooms"; }
    /// With an empty `from` it is joined to nothing.
    void addRoomAt(QPointF point, const std::string& from);
    /// In the step's name, %1 stands for the plan's.
    void commit(const QString& stepName, const Plan& plan, const Path& part);
    void markFaults();

    Document& document_;
    std::string id_;
    PlanPicture picture_;
    PlanPicture::Marks marks_;
    std::optional<Drag> drag_;
};

} // namespace frostline
