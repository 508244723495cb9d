#include "editor/window/jump_dialog.h"

#include "editor/forms/controls.h"
#include "editor/text/core_text.h"
#include "widgets/entry_look.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QTreeWidget>

namespace frostline {
namespace {

constexpr std::ptrdiff_t mostTargets = 50;
constexpr int rowHeight = 28;
constexpr int iconSize = 20;

enum TargetColumn { NameColumn, HomeColumn, KeyColumn, TargetColumnCount };

QTreeWidgetItem* rowFor(const Project& project, const JumpTarget& target, const QBrush& muted) {
    const QAction* action = target.action;
    const bool isEntity = !target.place.empty();
    auto* row = new QTreeWidgetItem({target.name, target.home});
    QIcon icon;
    if (isEntity) {
        row->setText(KeyColumn, toQt(target.place.back()));
        icon = entityIcon(project, target.place);
    } else if (action != nullptr) {
        row->setText(KeyColumn, action->shortcut().toString(QKeySequence::NativeText));
        icon = action->icon();
    }
    QPixmap blank(iconSize, iconSize);
    blank.fill(Qt::transparent);
    row->setIcon(NameColumn, icon.isNull() ? QIcon(blank) : icon);
    row->setSizeHint(NameColumn, {0, rowHeight});
    row->setForeground(HomeColumn, muted);
    row->setForeground(KeyColumn, muted);
    return row;
}

} // namespace

JumpDialog::JumpDialog(const Project& project, QMainWindow* window)
    : QDialog(window), project_(project), targets_(project, *window->menuBar()),
      line_(new QLineEdit), view_(new QTreeWidget), footnote_(textLabel({}, TextRole::Muted)) {
    setWindowTitle(tr("Jump To"));
    line_->setPlaceholderText(tr("Parts of the name or id of an entity or an action"));
    line_->setAccessibleName(windowTitle());
    line_->addAction(appIcon("search"), QLineEdit::LeadingPosition);
    view_->setColumnCount(TargetColumnCount);
    view_->setHeaderHidden(true);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setIconSize({iconSize, iconSize});
    view_->setFocusPolicy(Qt::NoFocus);
    view_->setColumnWidth(NameColumn, 260);
    view_->setColumnWidth(HomeColumn, 280);
    layOutColumn(this, {line_, view_, footnote_});
    resize(720, 430);

    connect(line_, &QLineEdit::textChanged, this, &JumpDialog::listMatches);
    connect(line_, &QLineEdit::returnPressed, this, &JumpDialog::acceptChosen);
    connect(view_, &QTreeWidget::itemClicked, this, &JumpDialog::acceptChosen);
    listMatches();
}

const JumpTarget* JumpDialog::chosen() const {
    const int row = view_->currentIndex().row();
    return row >= 0 ? matches_[row] : nullptr;
}

void JumpDialog::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int screen = view_->viewport()->height() / rowHeight;
    const int rows = key == Qt::Key_Up || key == Qt::Key_Down           ? 1
                     : key == Qt::Key_PageUp || key == Qt::Key_PageDown ? screen
                                                                        : 0;
    if (rows == 0 || matches_.empty()) {
        QDialog::keyPressEvent(event);
        return;
    }
    const bool isUpward = key == Qt::Key_Up || key == Qt::Key_PageUp;
    const int row = view_->currentIndex().row() + (isUpward ? -rows : rows);
    view_->setCurrentItem(view_->topLevelItem(std::clamp(row, 0, view_->topLevelItemCount() - 1)));
}

void JumpDialog::listMatches() {
    matches_ = targets_.matching(line_->text());
    const std::ptrdiff_t count = std::ssize(matches_);
    view_->clear();
    for (std::ptrdiff_t row = 0; row < std::min(count, mostTargets); ++row) {
        view_->addTopLevelItem(rowFor(project_, *matches_[row], palette().placeholderText()));
    }
    view_->setCurrentItem(view_->topLevelItem(0));
    footnote_->setText(count == 0 ? tr("Nothing matches.")
                       : count > mostTargets
                           ? tr("The first %1 of %2 are listed. Type more to narrow them down.")
                                 .arg(mostTargets)
                                 .arg(count)
                           : tr("Up and Down choose, and Enter goes there."));
}

void JumpDialog::acceptChosen() {
    if (chosen() != nullptr) {
        accept();
    }
}

QAction* jumpAction(const Document& document, QMainWindow* window,
                    const std::function<void(const Path&)>& reveal) {
    auto* action = new QAction(appIcon("search"), JumpDialog::tr("&Jump To…"), window);
    action->setShortcut(Qt::CTRL | Qt::Key_P);
    QObject::connect(action, &QAction::triggered, window, [&document, window, reveal] {
        commitPendingEdit(window);
        JumpDialog dialog(document.project(), window);
        if (dialog.exec() != QDialog::Accepted) {
            return;
        }
        const JumpTarget& target = *dialog.chosen();
        if (!target.place.empty()) {
            reveal(target.place);
        } else if (!target.action.isNull()) {
            target.action->trigger();
        }
    });
    return action;
}

} // namespace frostline
