#include "editor/window/versions_dialog.h"

#include "editor/forms/controls.h"
#include "editor/window/change_list.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPushButton>

namespace frostline {

VersionsDialog::VersionsDialog(const QString& title, const QString& message, QWidget* window)
    : QDialog(window), column_(new QVBoxLayout(this)), choices_(new QGridLayout) {
    setWindowTitle(title);
    auto* text = new NoteLabel;
    column_->setSpacing(12);
    column_->addWidget(text);
    text->say(message, TextRole::Plain);
    text->setMinimumWidth(560);
    column_->addLayout(choices_);
    choices_->setSpacing(6);
    choices_->setHorizontalSpacing(12);
    choices_->setColumnStretch(1, 1);
    setFocus();
}

void VersionsDialog::listChanges(const Project& before, const Project& after) {
    auto* list = new ChangeList;
    list->showDiff(diffProjects(before, after));
    list->setMinimumWidth(860);
    column_->insertWidget(1, list, 1);
}

void VersionsDialog::addChoice(int choice, const QString& button, const QString& consequence) {
    auto* push = new QPushButton(button);
    push->setAutoDefault(false);
    connect(push, &QPushButton::clicked, this, [this, choice] { done(choice); });
    const int row = choices_->count() / 2;
    choices_->addWidget(push, row, 0);
    choices_->addWidget(textLabel(consequence, TextRole::Muted), row, 1);
}

} // namespace frostline
