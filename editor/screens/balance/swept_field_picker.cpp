#include "editor/screens/balance/swept_field_picker.h"

#include "editor/document/document.h"
#include "editor/forms/controls.h"
#include "editor/screens/balance/swept_field_dialog.h"
#include "editor/screens/common/control_row.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/tool_tips.h"

#include <QLineEdit>
#include <QPushButton>

namespace frostline {
namespace {

constexpr int buttonWidth = 320;

/// Half the value to either side, and for a small one a few steps.
Range rangeAround(const SweptField& sweptField) {
    const std::int64_t unit = sweptField.unit().millionths;
    const std::int64_t middle = sweptField.current.millionths / unit;
    const std::int64_t reach =
        std::max<std::int64_t>(std::abs(middle) / 2, sweptField.isWhole ? 3 : 100);
    const auto within = [&](std::int64_t units) {
        return std::clamp(Decimal{units * unit}, sweptField.range.low, sweptField.range.high);
    };
    return {within(middle - reach), within(middle + reach)};
}

} // namespace

SweptFieldPicker::SweptFieldPicker(const Document& document, Reach reach)
    : document_(document), reach_(reach), button_(new QPushButton), low_(narrowLine(5)),
      high_(narrowLine(5)) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    button_->setFixedWidth(buttonWidth);
    button_->setIcon(appIcon("search"));
    auto* row = new ControlRow(this);
    row->add({}, button_, "dialButton", {});
    row->add(tr("From"), low_, "dialLow", tr("The lowest value to try."));
    row->add(tr("To"), high_, "dialHigh", tr("The highest value to try."));
    connect(button_, &QPushButton::clicked, this, &SweptFieldPicker::browse);
    for (QLineEdit* line : {low_, high_}) {
        connect(line, &QLineEdit::textEdited, this, &SweptFieldPicker::changed);
        connect(line, &QLineEdit::returnPressed, this, &SweptFieldPicker::confirmed);
    }
    refresh();
}

void SweptFieldPicker::setPath(const Path& path) {
    path_ = path;
    if (const Result<SweptField> sweptField = sweptFieldAt(document_.project(), path)) {
        const Range range =
            reach_ == Reach::WholeRange ? sweptField->range : rangeAround(*sweptField);
        low_->setText(toQt(sweptField->text(range.low)));
        high_->setText(toQt(sweptField->text(range.high)));
    }
    refresh();
    emit changed();
}

void SweptFieldPicker::refresh() {
    const Result<SweptField> sweptField = sweptFieldAt(document_.project(), path_);
    if (!sweptField) {
        path_ = {};
        low_->clear();
        high_->clear();
    }
    const QString text = sweptField && !hasOneValue(*sweptField)
                             ? sweptFieldName(document_.project(), *sweptField)
                         : sweptField ? tr("%1 (now %2)")
                                            .arg(sweptFieldName(document_.project(), *sweptField),
                                                 toQt(sweptField->text(sweptField->current)))
                                      : tr("Choose a field…");
    button_->setText(
        withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideLeft, buttonWidth - 36)));
    button_->setToolTip(plainToolTip(text));
    low_->setEnabled(!isEmpty());
    high_->setEnabled(!isEmpty());
}

void SweptFieldPicker::browse() {
    auto* dialog = new SweptFieldDialog(document_.project(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { setPath(dialog->sweptField().path); });
    dialog->open();
}

std::variant<SweptFieldRange, QString> SweptFieldPicker::choice() const {
    const Result<SweptField> sweptField = sweptFieldAt(document_.project(), path_);
    if (!sweptField) {
        return tr("Choose a field first.");
    }
    const QString name = sweptFieldName(document_.project(), *sweptField);
    const Result<Decimal> low = sweptField->parse(low_->text().toStdString());
    const Result<Decimal> high = sweptField->parse(high_->text().toStdString());
    if (!low || !high) {
        return tr("The range does not suit %1. %2")
            .arg(name, problemMessage((low ? high : low).problem()));
    }
    if (*low > *high) {
        return tr("The range of %1 must rise from “From” to “To”.").arg(name);
    }
    return SweptFieldRange{*sweptField, {*low, *high}};
}

QString SweptFieldPicker::inputs() const {
    return QStringList{toQt(path_.toString()), low_->text(), high_->text()}.join('\n');
}

} // namespace frostline
