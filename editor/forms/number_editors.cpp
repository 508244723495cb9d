#include "editor/forms/number_editors.h"

#include "editor/forms/leaf_text.h"
#include "widgets/icons.h"

#include <QAbstractSpinBox>
#include <QLineEdit>
#include <QToolButton>

namespace frostline {
namespace {

/// A spin box that holds only text: QSpinBox would clamp and round what the file says.
class StepBox final : public QAbstractSpinBox {
public:
    explicit StepBox(std::function<void(int)> step) : step_(std::move(step)) {
        setKeyboardTracking(false);
    }

    using QAbstractSpinBox::lineEdit;
    void stepBy(int steps) override { step_(steps); }

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

private:
    std::function<void(int)> step_;
};

} // namespace

NumberEditor::NumberEditor(const FormContext& context, const Field& field)
    : LeafEditor(context, field) {
    auto* box = new StepBox([this](int steps) {
        if (commitText(line_->text())) {
            commit(steppedLeaf(this->field(), value(), steps), Merge::WithinGesture);
        }
    });
    line_ = box->lineEdit();
    addControl(box);
    connect(box, &QAbstractSpinBox::editingFinished, this, [this] {
        line_->setModified(!commitText(line_->text()));
        document().endGesture();
    });
}

void NumberEditor::display(const Leaf& leaf) {
    line_->setText(leafText(leaf));
    if (!line_->hasFocus()) {
        line_->setCursorPosition(0);
    }
}

CurveEditor::CurveEditor(const FormContext& context, const Field& field)
    : NumberEditor(context, field), variesButton_(new QToolButton) {
    variesButton_->setIcon(appIcon("curve"));
    variesButton_->setCheckable(true);
    variesButton_->setAutoRaise(true);
    variesButton_->setToolTip(tr("Change with depth"));
    addControl(variesButton_, 0);
    connect(variesButton_, &QToolButton::clicked, this, &CurveEditor::setVaries);
}

void CurveEditor::display(const Leaf& leaf) {
    NumberEditor::display(leaf);
    curve_ = std::get<Curve>(leaf);
    variesButton_->setChecked(!curve_.isConstant());
}

QString CurveEditor::note() const {
    QStringList points;
    for (const auto& [depth, number] : curve_.points()) {
        points << tr("%1 at depth %2").arg(number).arg(depth);
    }
    return points.join(" → ");
}

void CurveEditor::setVaries(bool varies) {
    const int number = curve_.at(context().viewpoint.depth());
    int first = 1;
    int last = context().viewpoint.lastDepth();
    if (path().startsWith({"zones"})) {
        const auto zone = document().project().zones.find(path()[1]);
        first = std::clamp(zone->firstDepth, 1, maxDepth - 1);
        last = zone->lastDepth;
    }
    last = std::clamp(last, first + 1, maxDepth);
    commit(varies ? Curve(Curve::Points{{first, number}, {last, number}}) : Curve(number));
}

} // namespace frostline
