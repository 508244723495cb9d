#pragma once

#include "editor/forms/number_editors.h"
#include "widgets/curve_plot.h"
#include "widgets/qt_fwd.h"

namespace frostline {

/// The depths at which the curve or the table at this path is used: its zone's, or else all.
Interval depthsInUse(const EditorContext& context, const Path& path);

/// The plot of a curve of the project. Each gesture is one step, and in a zone the viewpoint goes
/// to the depth that is being edited.
class ProjectCurvePlot : public CurvePlot {
public:
    explicit ProjectCurvePlot(const EditorContext& context);

    void showPath(const Path& path);

private:
    EditorContext context_;
    Path path_;
};

/// One number, or points by depth, which it plots.
class CurveEditor : public NumberEditor {
    Q_OBJECT

public:
    CurveEditor(const FormContext& context, const Field& field);

protected:
    void refresh() override;
    void display(const Leaf& leaf) override;

private:
    void setVaries(bool varies);

    QToolButton* variesButton_;
    ProjectCurvePlot* plot_;
    Curve curve_;
};

} // namespace frostline
