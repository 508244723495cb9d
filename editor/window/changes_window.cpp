#include "editor/window/changes_window.h"

#include "editor/document/whole_project.h"
#include "editor/files/git.h"
#include "editor/forms/controls.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "editor/window/change_list.h"
#include "widgets/layouts.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace frostline {

ChangesWindow::ChangesWindow(Document& document, QWidget* window)
    : QDialog(window), document_(document), revisions_(new QComboBox), list_(new ChangeList),
      status_(new NoteLabel), goTo_(new QPushButton(tr("&Go to It"))),
      revert_(new QPushButton(tr("&Revert"))), revertAll_(new QPushButton(tr("Revert &All"))) {
    setWindowTitle(tr("Changes"));
    revisions_->setEditable(true);
    revisions_->setCompleter(nullptr);
    revisions_->setInsertPolicy(QComboBox::NoInsert);
    revisions_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    revisions_->setToolTip(tr("Choose one, or type any git revision, such as a branch."));
    revisions_->addItem(tr("The saved file"));
    QLabel* label = textLabel(tr("&Compare with"));
    label->setBuddy(revisions_);
    layOutColumn(this, {newRow({label, {revisions_, 1}}), {list_, 1}, status_, buttonRow()});
    resize(880, 340);
    list_->setFocus();

    connect(revisions_, &QComboBox::activated, this, &ChangesWindow::chooseRevision);
    connect(revisions_->lineEdit(), &QLineEdit::returnPressed, this,
            &ChangesWindow::chooseRevision);
    connect(list_, &ChangeList::itemActivated, this, &ChangesWindow::goToCurrent);
    connect(list_, &ChangeList::currentItemChanged, this, &ChangesWindow::enableButtons);
    connect(&document, &Document::changed, this, &ChangesWindow::compare);
    connect(&document, &Document::savedRulesChanged, this, &ChangesWindow::compare);
    connect(&document, &Document::replaced, this, [this] {
        revisions_->setCurrentIndex(0);
        revision_.clear();
        hide();
    });
}

QLayout* ChangesWindow::buttonRow() {
    auto* close = new QPushButton(tr("Close"));
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {goTo_, revert_, revertAll_, close}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    row->insertStretch(3);
    connect(goTo_, &QPushButton::clicked, this, &ChangesWindow::goToCurrent);
    connect(revert_, &QPushButton::clicked, this, &ChangesWindow::revertCurrent);
    connect(revertAll_, &QPushButton::clicked, this,
            [this] { replaceProject(document_, tr("Revert All Changes"), list_->diff().before); });
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    return row;
}

void ChangesWindow::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    listRevisions();
    compare();
}

void ChangesWindow::listRevisions() {
    listing_.start([this, file = document_.fileName()](const BackgroundTask::Progress&) {
        return [this, commits = file.isEmpty() ? QList<Commit>() : recentCommits(file)] {
            const QString shown = revisions_->currentText();
            while (revisions_->count() > 1) {
                revisions_->removeItem(1);
            }
            for (const Commit& commit : commits) {
                revisions_->addItem(commit.id + "  " + commit.subject, commit.id);
            }
            revisions_->setEditText(shown);
        };
    });
}

void ChangesWindow::chooseRevision() {
    const int listed = revisions_->findText(revisions_->currentText());
    revision_ =
        listed >= 0 ? revisions_->itemData(listed).toString() : revisions_->currentText().trimmed();
    compare();
}

void ChangesWindow::compare() {
    if (!isVisible()) {
        return;
    }
    comparing_.start([this, now = document_.rules(), saved = document_.savedRules(),
                      file = document_.fileName(),
                      revision = revision_](const BackgroundTask::Progress&) {
        const Result<Project> before =
            revision.isEmpty() ? saved->project : projectAtRevision(file, revision);
        return [this, diff = before ? Result(diffProjects(*before, now->project))
                                    : before.problem()] { showComparison(diff); };
    });
    enableButtons();
}

void ChangesWindow::showComparison(const Result<ProjectDiff>& diff) {
    list_->showDiff(diff ? *diff : ProjectDiff());
    if (!diff) {
        status_->say(tr("%1 cannot be read. %2").arg(revision_, problemLine(diff.problem())),
                     TextRole::Error);
    } else {
        status_->say(diff->empty()
                         ? tr("Nothing differs.")
                         : tr("Changes: %L1. Reverting is one step, which Undo takes back.")
                               .arg(diff->changes.size() + diff->renames.size()),
                     TextRole::Muted);
    }
    enableButtons();
}

// While it is out of date, reverting would undo the latest edit too.
void ChangesWindow::enableButtons() {
    const bool isCurrent = !comparing_.isBusy();
    const bool hasRow = !list_->currentPlace().empty();
    if (!isCurrent && (revert_->hasFocus() || revertAll_->hasFocus())) {
        list_->setFocus();
    }
    goTo_->setEnabled(hasRow);
    revert_->setEnabled(isCurrent && hasRow);
    revertAll_->setEnabled(isCurrent && !list_->diff().empty());
}

void ChangesWindow::goToCurrent() {
    const Path place = nearestPlace(document_.project(), list_->currentPlace());
    if (!place.empty()) {
        emit placeChosen(place);
    }
}

void ChangesWindow::revertCurrent() {
    replaceProject(document_,
                   tr("Revert %1").arg(placeName(document_.project(), list_->currentPlace())),
                   list_->withCurrentReverted());
}

} // namespace frostline
