#include "editor/screens/levels/resize_dialog.h"

#include "core/content/level_edits.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QToolButton>

namespace frostline {

ResizeDialog::ResizeDialog(Level level, QWidget* parent)
    : QDialog(parent), level_(std::move(level)), width_(new WholeNumberBox(1, largestLevelSide)),
      height_(new WholeNumberBox(1, largestLevelSide)), anchors_(new QButtonGroup(this)),
      loss_(textLabel({})) {
    setWindowTitle(tr("Resize Level"));
    width_->setValue(boundsOf(level_).width());
    height_->setValue(boundsOf(level_).height());
    loss_->setWordWrap(true);
    loss_->setMinimumSize(280, 2 * fontMetrics().lineSpacing());
    auto* buttons = closingButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Width"), width_);
    layout->addRow(tr("&Height"), height_);
    layout->addRow(tr("Anchor"), makeAnchors());
    layout->addRow(loss_);
    layout->addRow(buttons);

    for (QSpinBox* box : {width_, height_}) {
        box->setSuffix(tr(" cells"));
        box->setKeyboardTracking(true);
        connect(box, &QSpinBox::valueChanged, this, &ResizeDialog::showLoss);
    }
    connect(anchors_, &QButtonGroup::idToggled, this, &ResizeDialog::showLoss);
    showLoss();
    width_->setFocus();
    width_->selectAll();
}

QLayout* ResizeDialog::makeAnchors() {
    const std::pair<const char*, QString> anchors[] = {
        {"↖", tr("Top left")},    {"↑", tr("Top")},    {"↗", tr("Top right")},
        {"←", tr("Left")},        {"•", tr("Middle")}, {"→", tr("Right")},
        {"↙", tr("Bottom left")}, {"↓", tr("Bottom")}, {"↘", tr("Bottom right")}};
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    for (int index = 0; const auto& [arrow, name] : anchors) {
        auto* button = new QToolButton;
        button->setText(arrow);
        button->setToolTip(name);
        button->setAccessibleName(name);
        button->setFixedSize(30, 30);
        button->setCheckable(true);
        button->setChecked(index == 0);
        anchors_->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
        ++index;
    }
    return grid;
}

Rect ResizeDialog::area() const {
    const Rect bounds = boundsOf(level_);
    const int anchor = anchors_->checkedId();
    const Point corner{(bounds.width() - width_->value()) * (anchor % 3) / 2,
                       (bounds.height() - height_->value()) * (anchor / 3) / 2};
    return Rect::at(corner, width_->value(), height_->value());
}

void ResizeDialog::showLoss() {
    const Rect kept = area();
    const auto lost = std::ranges::count_if(cellsIn(boundsOf(level_)), [&](Point cell) {
        return !kept.contains(cell) && holdsEntity(level_, cell);
    });
    loss_->setText(lost == 0 ? tr("The cells stay at the anchor, and the other sides move.")
                             : tr("Cells with an entity that will be cut off: %1").arg(lost));
    setTextRole(loss_, lost == 0 ? TextRole::Muted : TextRole::Warning);
}

} // namespace frostline
