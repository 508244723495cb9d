#include "editor/forms/look_editors.h"

#include "core/content/look.h"
#include "editor/forms/controls.h"
#include "editor/forms/look_picker.h"
#include "editor/text/core_text.h"
#include "widgets/entry_look.h"

#include <QColorDialog>
#include <QPushButton>
#include <QToolButton>

namespace frostline {
namespace {

/// Three places are enough to tell a dialog's 256 levels apart.
Colour toColour(const QColor& colour) {
    const auto part = [](float level) {
        return Decimal::fromDouble(std::round(level * 1000.0) / 1000);
    };
    return {part(colour.redF()), part(colour.greenF()), part(colour.blueF())};
}

} // namespace

LookEditor::LookEditor(const FormContext& context, const Field& field)
    : LeafEditor(context, field), button_(new QPushButton) {
    button_->setIconSize({20, 20});
    addControl(button_);
    connect(button_, &QPushButton::clicked, this, &LookEditor::pick);
}

void LookEditor::refresh() {
    LeafEditor::refresh();
    button_->setIcon(entityIcon(document().project(), path().parent()));
}

void LookEditor::display(const Leaf& leaf) {
    const auto& look = std::get<std::string>(leaf);
    const LookKind kind = lookKindOf(look);
    button_->setText(kind == LookKind::Automatic ? tr("Automatic")
                     : kind == LookKind::Png     ? tr("PNG")
                                                 : withoutMnemonics(toQt(look).left(40)));
}

void LookEditor::pick() {
    const Look shown = entityLook(document().project(), path().parent()).value_or(Look());
    LookPicker picker(shown, this);
    if (picker.exec() == QDialog::Accepted) {
        commit(picker.look());
    }
}

ColourEditor::ColourEditor(const FormContext& context, const Field& field)
    : LineEditor(context, field), swatch_(new QToolButton) {
    swatch_->setIconSize({34, 16});
    swatch_->setToolTip(tr("Choose a colour"));
    addControl(swatch_, 0);
    connect(swatch_, &QToolButton::clicked, this, &ColourEditor::pick);
}

void ColourEditor::display(const Leaf& leaf) {
    LineEditor::display(leaf);
    QPixmap swatch(swatch_->iconSize() * 4);
    swatch.fill(toQColor(std::get<Colour>(leaf)));
    swatch_->setIcon(swatch);
}

void ColourEditor::pick() {
    const Leaf original = value();
    QColorDialog dialog(toQColor(std::get<Colour>(original)), this);
    connect(&dialog, &QColorDialog::currentColorChanged, this,
            [this](const QColor& colour) { commit(toColour(colour), Merge::WithinGesture); });
    if (dialog.exec() != QDialog::Accepted) {
        commit(original, Merge::WithinGesture);
    }
    document().endGesture();
}

} // namespace frostline
