#pragma once

#include "editor/document/viewpoint.h"
#include "widgets/qt_fwd.h"

#include <QObject>
#include <QPoint>

#include <functional>

class QMouseEvent;

namespace frostline {

class EffectLine;

/// Lets the numbers of a widget's effect text be dragged sideways, and gives each a context menu
/// from which it is swept, tuned or made a constant. A `$constant` counts as its number.
class NumberHandle : public QObject {
    Q_OBJECT

public:
    /// A place in a field of effect text, as a cursor's position.
    struct Spot {
        Path field;
        int position = 0;
    };
    /// Finds the spot under a point of the widget, or for no point the one at the keyboard's
    /// cursor.
    using Locate = std::function<std::optional<Spot>(std::optional<QPoint>)>;

    NumberHandle(const EditorContext& context, QWidget* widget, Locate locate);
    /// For an EffectLine that edits this field.
    static void addTo(EffectLine* line, const EditorContext& context,
                      const std::function<Path()>& field);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        Path number;
        int startX = 0;
        int startValue = 0;
        bool hasMoved = false;
    };

    /// The number's path, as a sweep takes it.
    std::optional<Path> numberAt(std::optional<QPoint> point) const;
    bool follow(const QMouseEvent& event);
    void setNumber(const Path& number, int value);
    void showMenu(const Path& number, QPoint globalPlace);

    EditorContext context_;
    QWidget* widget_;
    Locate locate_;
    std::optional<Drag> drag_;
};

} // namespace frostline
