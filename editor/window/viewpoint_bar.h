#pragma once

#include "editor/document/viewpoint.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// The tool bar's seed and depth.
class ViewpointBar : public QWidget {
    Q_OBJECT

public:
    /// Its actions go into the menu.
    ViewpointBar(const EditorContext& context, QMenu* menu);

private:
    void commitSeed();
    void refresh();

    Viewpoint& viewpoint_;
    QLineEdit* seed_;
    QSpinBox* depth_;
};

} // namespace frostline
