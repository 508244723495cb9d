#include "editor/forms/number_editors.h"

#include "core/content/leaf_json.h"
#include "editor/forms/controls.h"
#include "editor/text/typed_leaf.h"

#include <QAbstractSpinBox>
#include <QLineEdit>

namespace frostline {
namespace {

/// A number, or every point of a curve, moved by so many steps without leaving the field's range.
Leaf steppedLeaf(const Field& field, const Leaf& leaf, int steps) {
    const Range range =
        field.range.value_or(Range{Decimal::whole(-largestNumber), Decimal::whole(largestNumber)});
    const auto moved = [&](Decimal from, Decimal step) {
        return std::clamp(Decimal{from.millionths + steps * step.millionths}, range.low,
                          range.high);
    };
    const auto movedWhole = [&](int from) {
        return static_cast<int>(moved(Decimal::whole(from), Decimal::whole(1)).millionths /
                                Decimal::one);
    };
    if (const auto* number = std::get_if<Decimal>(&leaf)) {
        return moved(*number, Decimal::percent(range.high > Decimal::whole(5) ? 10 : 1));
    }
    if (const auto* curve = std::get_if<Curve>(&leaf)) {
        Curve::Points points = curve->points();
        for (auto& [depth, value] : points) {
            value = movedWhole(value);
        }
        return curve->isConstant() ? Curve(movedWhole(curve->at(1))) : Curve(points);
    }
    return movedWhole(std::get<int>(leaf));
}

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
    reportTyping(line_, document(), [this] { return path(); });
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

} // namespace frostline
