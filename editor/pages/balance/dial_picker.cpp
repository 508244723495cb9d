#include "editor/pages/balance/dial_picker.h"

#include "editor/document/document.h"
#include "editor/forms/controls.h"
#include "editor/pages/balance/dial_dialog.h"
#include "editor/pages/control_row.h"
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
Range rangeAround(const Dial& dial) {
    const std::int64_t unit = dial.unit().millionths;
    const std::int64_t middle = dial.current.millionths / unit;
    const std::int64_t reach = std::max<std::int64_t>(std::abs(middle) / 2, dial.isWhole ? 3 : 100);
    const auto within = [&](std::int64_t units) {
        return std::clamp(Decimal{units * unit}, dial.range.low, dial.range.high);
    };
    return {within(middle - reach), within(middle + reach)};
}

} // namespace

DialPicker::DialPicker(const Document& document, Reach reach)
    : document_(document), reach_(reach), button_(new QPushButton), low_(narrowLine(5)),
      high_(narrowLine(5)) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    button_->setFixedWidth(buttonWidth);
    button_->setIcon(appIcon("search"));
    auto* row = new ControlRow(this);
    row->add({}, button_, "dialButton", {});
    row->add(tr("From"), low_, "dialLow", tr("The lowest value to try."));
    row->add(tr("To"), high_, "dialHigh", tr("The highest value to try."));
    connect(button_, &QPushButton::clicked, this, &DialPicker::browse);
    for (QLineEdit* line : {low_, high_}) {
        connect(line, &QLineEdit::textEdited, this, &DialPicker::changed);
        connect(line, &QLineEdit::returnPressed, this, &DialPicker::confirmed);
    }
    refresh();
}

void DialPicker::setPath(const Path& path) {
    path_ = path;
    if (const Result<Dial> dial = dialAt(document_.project(), path)) {
        const Range range = reach_ == Reach::WholeRange ? dial->range : rangeAround(*dial);
        low_->setText(toQt(dial->text(range.low)));
        high_->setText(toQt(dial->text(range.high)));
    }
    refresh();
    emit changed();
}

void DialPicker::refresh() {
    const Result<Dial> dial = dialAt(document_.project(), path_);
    if (!dial) {
        path_ = {};
        low_->clear();
        high_->clear();
    }
    const QString text =
        dial ? tr("%1 (now %2)")
                   .arg(dialName(document_.project(), *dial), toQt(dial->text(dial->current)))
             : tr("Choose a field…");
    button_->setText(
        withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideLeft, buttonWidth - 36)));
    button_->setToolTip(plainToolTip(text));
    low_->setEnabled(!isEmpty());
    high_->setEnabled(!isEmpty());
}

void DialPicker::browse() {
    auto* dialog = new DialDialog(document_.project(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { setPath(dialog->dial().path); });
    dialog->open();
}

std::variant<DialRange, QString> DialPicker::choice() const {
    const Result<Dial> dial = dialAt(document_.project(), path_);
    if (!dial) {
        return tr("Choose a field first.");
    }
    const QString name = dialName(document_.project(), *dial);
    const Result<Decimal> low = dial->parse(low_->text().toStdString());
    const Result<Decimal> high = dial->parse(high_->text().toStdString());
    if (!low || !high) {
        return tr("The range does not suit %1. %2")
            .arg(name, problemMessage((low ? high : low).problem()));
    }
    if (*low > *high) {
        return tr("The range of %1 must rise from “From” to “To”.").arg(name);
    }
    return DialRange{*dial, {*low, *high}};
}

QString DialPicker::inputs() const {
    return QStringList{toQt(path_.toString()), low_->text(), high_->text()}.join('\n');
}

} // namespace frostline
