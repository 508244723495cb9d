#include "editor/forms/entry_dialogs.h"

#include "core/base/words.h"
#include "core/content/references.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace frostline {

IdDialog::IdDialog(const Project& project, const Path& proposed, const QString& title,
                   const QString& advice, QWidget* parent)
    : QDialog(parent), line_(new QLineEdit(toQt(proposed.back()))) {
    setWindowTitle(title);
    auto* message = new NoteLabel;
    message->setAlignment(Qt::AlignTop);
    message->setMinimumSize(400, 4 * fontMetrics().lineSpacing());
    QDialogButtonBox* buttons =
        closingButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Id"), line_);
    layout->addRow(message);
    layout->addRow(buttons);
    message->say(advice, TextRole::Muted);
    line_->selectAll();

    connect(line_, &QLineEdit::textChanged, this, [=, this] {
        const std::optional<Problem> problem =
            id() == proposed.back() ? std::nullopt : newIdProblem(project, proposed.parent(), id());
        message->say(problem ? problemMessage(*problem) : advice,
                     problem ? TextRole::Error : TextRole::Muted);
        buttons->button(QDialogButtonBox::Ok)->setEnabled(!problem);
    });
}

QCheckBox* IdDialog::addOption(const QString& text) {
    auto* option = new QCheckBox(text);
    static_cast<QFormLayout*>(layout())->insertRow(1, QString(), option);
    setTabOrder(line_, option);
    return option;
}

QComboBox* IdDialog::addList(const QString& label, const QStringList& entries) {
    auto* list = new QComboBox;
    list->addItems(entries);
    static_cast<QFormLayout*>(layout())->insertRow(1, label, list);
    setTabOrder(line_, list);
    return list;
}

std::string IdDialog::id() const {
    return toQt(fullWidthToAscii(line_->text().toStdString())).simplified().toStdString();
}

DeleteDialog::DeleteDialog(const Project& project, const Path& entity, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Delete"));
    auto* uses = new QListWidget;
    uses->setWordWrap(true);
    uses->setSelectionMode(QAbstractItemView::NoSelection);
    for (const Reference& use : usesOf(project, entity)) {
        const QString place = placeName(project, use.path);
        uses->addItem(use.form == Reference::Form::EffectText
                          ? tr("Left for you to mend: %1").arg(place)
                          : place);
    }
    QLabel* question = textLabel(
        tr("“%1” is in use. Deleting it removes it from these places, except from effect text:")
            .arg(entryName(project, entity)));
    question->setWordWrap(true);
    QDialogButtonBox* buttons =
        closingButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Delete"));

    layOutColumn(this, {question, uses, buttons});
    resize(500, 260);
}

} // namespace frostline
