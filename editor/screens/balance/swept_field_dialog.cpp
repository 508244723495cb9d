#include "editor/screens/balance/swept_field_dialog.h"

#include "core/content/effect_numbers.h"
#include "core/content/groups.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStringListModel>

namespace frostline {

QString sweptFieldName(const Project& project, const SweptField& sweptField) {
    const Path field = sweptField.fieldPath();
    if (beforeGroups(sweptField.path) != sweptField.path || sweptField.path.back().ends_with('*')) {
        return toQt(sweptField.path.toString());
    }
    if (const std::optional<EffectNumber> number = EffectNumber::at(sweptField.path)) {
        return SweptFieldDialog::tr("%1 › Number %2")
            .arg(placeName(project, field), QString::number(number->ordinal));
    }
    const QString name = placeName(project, field);
    return field == sweptField.path
               ? name
               : SweptFieldDialog::tr("%1 › Depth %2").arg(name, toQt(sweptField.path.back()));
}

bool hasOneValue(const SweptField& sweptField) {
    return beforeGroups(sweptField.path) == sweptField.path ||
           sweptField.path.back().ends_with('*');
}

QString sweptFieldSetting(const Project& project, const SweptField& sweptField, Decimal value) {
    return sweptFieldName(project, sweptField) + " = " + toQt(sweptField.text(value));
}

SweptFieldDialog::SweptFieldDialog(const Project& project, QWidget* parent)
    : QDialog(parent), project_(project), sweptFields_(sweptFieldsOf(project)),
      filter_(new QLineEdit), model_(new QStringListModel(this)), list_(new QListView),
      count_(textLabel({}, TextRole::Muted)) {
    for (const SweptField& sweptField : sweptFields_) {
        const QString name = sweptFieldName(project, sweptField);
        lines_ << name + " = " + toQt(sweptField.text(sweptField.current));
        searched_ << (name + ' ' + toQt(sweptField.path.toString())).toCaseFolded();
    }
    setWindowTitle(tr("Choose a Field"));
    filter_->setPlaceholderText(
        tr("Type words of its name, such as “player hp”, or a group: enemies[tag=undead].hp"));
    count_->setWordWrap(true);
    list_->setModel(model_);
    list_->setUniformItemSizes(true);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    auto* buttons = closingButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);

    layOutColumn(this, {filter_, {list_, 1}, newRow({{count_, 1}, buttons})});
    resize(560, 440);

    connect(filter_, &QLineEdit::textChanged, this, &SweptFieldDialog::narrow);
    connect(list_, &QListView::doubleClicked, this, &QDialog::accept);
    narrow();
}

const SweptField& SweptFieldDialog::sweptField() const {
    return sweptFields_[listed_[list_->currentIndex().row()]];
}

void SweptFieldDialog::offerGroup(const Path& path) {
    const Result<SweptField> group = sweptFieldAt(project_, path);
    model_->setStringList(
        group
            ? QStringList{hasOneValue(*group) ? sweptFieldSetting(project_, *group, group->current)
                                              : sweptFieldName(project_, *group)}
            : QStringList());
    list_->setCurrentIndex(model_->index(0));
    count_->setText(group ? tr("With * at its end, a path is scaled and not set.")
                          : problemMessage(group.problem()));
    accept_->setEnabled(static_cast<bool>(group));
    if (group) {
        listed_.push_back(static_cast<int>(sweptFields_.size()));
        sweptFields_.push_back(*group);
    }
}

void SweptFieldDialog::narrow() {
    const QStringList words = filter_->text().toCaseFolded().simplified().split(' ');
    QStringList lines;
    listed_.clear();
    sweptFields_.resize(lines_.size());
    if (const QString typed = filter_->text().trimmed();
        typed.contains('[') || typed.endsWith('*')) {
        offerGroup(Path::parse(typed.toStdString()));
        return;
    }
    for (int index = 0; index < lines_.size(); ++index) {
        const auto isIn = [&](const QString& word) { return searched_[index].contains(word); };
        if (std::ranges::all_of(words, isIn)) {
            listed_.push_back(index);
            lines << lines_[index];
        }
    }
    model_->setStringList(lines);
    list_->setCurrentIndex(model_->index(0));
    count_->setText(tr("Fields: %L1 of %L2").arg(lines.size()).arg(lines_.size()));
    accept_->setEnabled(!lines.isEmpty());
}

void SweptFieldDialog::keyPressEvent(QKeyEvent* event) {
    const QList<int> listKeys = {Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (listKeys.contains(event->key())) {
        // Straight to the list, so that a key that it has no use for does not come back here.
        static_cast<QObject*>(list_)->event(event);
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace frostline
