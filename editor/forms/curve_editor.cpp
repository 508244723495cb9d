#include "editor/forms/curve_editor.h"

#include "editor/text/place_name.h"
#include "widgets/icons.h"

#include <QToolButton>

namespace frostline {

Interval depthsInUse(const EditorContext& context, const Path& path) {
    if (!path.startsWith({"zones"})) {
        return {1, std::min(context.viewpoint.lastDepth(), maxDepth)};
    }
    const auto zone = context.document.project().zones.find(path[1]);
    const int first = std::clamp(zone->firstDepth, 1, maxDepth);
    return {first, std::clamp(zone->lastDepth, first, maxDepth)};
}

ProjectCurvePlot::ProjectCurvePlot(const EditorContext& context) : context_(context) {
    connect(this, &CurvePlot::edited, this, [this](const Curve& curve) {
        if (context_.document.node(path_)) {
            context_.document.setLeaf(Path(path_), curve, Merge::WithinGesture);
        }
    });
    connect(this, &CurvePlot::gestureEnded, &context.document, &Document::endGesture);
    connect(this, &CurvePlot::depthChosen, this, [this](int depth) {
        if (path_.startsWith({"zones"}) && context_.document.node(path_)) {
            context_.viewpoint.setDepth(depthsInUse(context_, path_).nearest(depth));
        }
    });
}

void ProjectCurvePlot::showPath(const Path& path) {
    path_ = path;
    const Node node = context_.document.node(path);
    const Range range = *node.field().range;
    const auto whole = [](Decimal number) {
        return static_cast<int>(number.millionths / Decimal::one);
    };
    setAccessibleName(placeName(context_.document.project(), path));
    setCurve(node.as<Curve>(), {.allowed = {whole(range.low), whole(range.high)},
                                .used = depthsInUse(context_, path),
                                .lastDepth = context_.viewpoint.lastDepth(),
                                .depth = context_.viewpoint.depth()});
}

CurveEditor::CurveEditor(const FormContext& context, const Field& field)
    : NumberEditor(context, field), variesButton_(new QToolButton),
      plot_(new ProjectCurvePlot(context)) {
    variesButton_->setIcon(appIcon("curve"));
    variesButton_->setCheckable(true);
    variesButton_->setAutoRaise(true);
    variesButton_->setToolTip(tr("Change with depth"));
    addControl(variesButton_, 0);
    addBelow(plot_);
    connect(variesButton_, &QToolButton::clicked, this, &CurveEditor::setVaries);
}

void CurveEditor::refresh() {
    NumberEditor::refresh();
    if (curve_.isConstant() && plot_->hasFocus()) {
        variesButton_->setFocus();
    }
    plot_->setVisible(!curve_.isConstant());
    if (!curve_.isConstant()) {
        plot_->showPath(path());
    }
}

void CurveEditor::display(const Leaf& leaf) {
    NumberEditor::display(leaf);
    curve_ = std::get<Curve>(leaf);
    variesButton_->setChecked(!curve_.isConstant());
}

void CurveEditor::setVaries(bool varies) {
    const int number = curve_.at(context().viewpoint.depth());
    const Interval used = depthsInUse(context(), path());
    const int first = std::min(used.low, maxDepth - 1);
    const int last = std::max(used.high, first + 1);
    commit(varies ? Curve(Curve::Points{{first, number}, {last, number}}) : Curve(number));
}

} // namespace frostline
