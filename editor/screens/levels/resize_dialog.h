#pragma once

#include "core/base/rect.h"
#include "core/content/level.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

/// Asks for a level's new size, and for the side or corner at which its cells stay.
class ResizeDialog : public QDialog {
    Q_OBJECT

public:
    ResizeDialog(Level level, QWidget* parent);

    /// What the level becomes, in its present cells.
    Rect area() const;

private:
    QLayout* makeAnchors();
    void showLoss();

    Level level_;
    QSpinBox* width_;
    QSpinBox* height_;
    QButtonGroup* anchors_;
    QLabel* loss_;
};

} // namespace frostline
