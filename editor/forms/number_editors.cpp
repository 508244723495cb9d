#include "editor/forms/number_editors.h"

#include "editor/forms/controls.h"
#include "editor/forms/leaf_text.h"

#include <QAbstractSpinBox>
#include <QLineEdit>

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
