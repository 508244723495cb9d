#include "editor/forms/entry_bar.h"

#include "core/content/references.h"
#include "editor/document/entry_edits.h"
#include "editor/forms/add_rows_dialog.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/forms/entry_dialogs.h"
#include "editor/forms/places_dialog.h"
#include "editor/forms/row_clipboard.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QMenu>
#include <QToolButton>

namespace frostline {

EntryBar::EntryBar(Document& document, const Field& table, QAbstractItemView* view)
    : document_(document), field_(table), view_(view),
      menu_(new QMenu(withoutMnemonics(translated(table.label)), this)) {
    layOutRow(this, {}, {noMargins, 0});
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    if (table.isPainted) {
        return;
    }
    if (table.refersTo.empty()) {
        offerEntityActions();
    } else {
        withButton(offer("add", tr("&Add…"), Qt::Key_Insert, &EntryBar::addExisting));
        needingEntry_ = {
            withButton(offer("remove", tr("&Remove"), Qt::Key_Delete, &EntryBar::remove)),
            withButton(
                offer("copy", tr("&Copy All Rows"), QKeySequence::Copy, &EntryBar::copyRows))};
        withButton(offer("paste", tr("&Paste Rows"), QKeySequence::Paste, &EntryBar::pasteRows));
    }
}

void EntryBar::offerEntityActions() {
    withButton(offer("add", tr("&New…"), Qt::Key_Insert, &EntryBar::addNew));
    needingEntry_ = {withButton(offer("duplicate", tr("D&uplicate"), Qt::CTRL | Qt::Key_D,
                                      &EntryBar::duplicate)),
                     withButton(offer("rename", tr("&Rename…"), Qt::Key_F2, &EntryBar::rename)),
                     withButton(offer("delete", tr("&Delete"), Qt::Key_Delete, &EntryBar::remove)),
                     offer("copy", tr("&Copy"), QKeySequence::Copy, &EntryBar::copy)};
    offer("paste", tr("&Paste"), QKeySequence::Paste, &EntryBar::paste);
    // Nothing can name an Intent or a trait.
    if (&field_ == fieldAt({field_.key})) {
        needingEntry_ << offer("uses", tr("Find U&ses"), Qt::CTRL | Qt::Key_U, &EntryBar::findUses);
    }
}

QAction* EntryBar::offer(const QString& icon, const QString& text, const QKeySequence& keys,
                         void (EntryBar::*run)()) {
    QAction* action = menu_->addAction(appIcon(icon), text);
    action->setObjectName(icon);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(tr("%1 (%2)").arg(captionOf(text), keys.toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, run] {
        commitPendingEdit(window());
        (this->*run)();
    });
    view_->addAction(action);
    return action;
}

QAction* EntryBar::withButton(QAction* action) {
    QToolButton* button = actionButton(action);
    button->setFocusPolicy(Qt::NoFocus);
    layout()->addWidget(button);
    return action;
}

void EntryBar::setEntry(const Path& table, const std::string& current) {
    table_ = table;
    current_ = current;
    // A zone has three of these, which only their sections tell apart.
    if (field_.key == "table") {
        menu_->setTitle(withoutMnemonics(translated(fieldAt(table.parent())->label)));
    }
    for (QAction* action : std::as_const(needingEntry_)) {
        action->setEnabled(static_cast<bool>(document_.node(table / current)));
    }
}

std::optional<std::string> EntryBar::askForId(const std::string& proposed, const QString& title,
                                              const QString& advice) {
    IdDialog dialog(document_.project(), table_ / proposed, title, advice, this);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.id()) : std::nullopt;
}

void EntryBar::addNew() {
    const Label kind = field_.entry().label;
    const std::string stem = QString(kind).toLower().replace(' ', '_').toStdString();
    IdDialog dialog(document_.project(), table_ / unusedId(document_.project(), table_, stem),
                    tr("New %1").arg(translated(kind)),
                    tr("Files and scripts know it by its id: a lower-case letter, then "
                       "lower-case letters, digits and underscores."),
                    this);
    const std::vector<EntryTemplate> templates = templatesFor(table_);
    QStringList starts = {tr("Nothing")};
    std::ranges::transform(templates, std::back_inserter(starts), &EntryTemplate::name);
    const QComboBox* start =
        templates.empty() ? nullptr : dialog.addList(tr("&Start from"), starts);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (start != nullptr && start->currentIndex() > 0) {
        addEntryFrom(document_, table_ / dialog.id(), templates[start->currentIndex() - 1]);
    } else {
        addEntry(document_, table_ / dialog.id());
    }
    emit entryMade(dialog.id());
}

void EntryBar::addExisting() {
    AddRowsDialog dialog(document_.project(), table_, this);
    if (dialog.exec() == QDialog::Accepted && !dialog.chosen().empty()) {
        addRows(document_, table_, dialog.chosen());
        emit entryMade(dialog.chosen().back());
    }
}

void EntryBar::copyRows() {
    QGuiApplication::clipboard()->setText(rowsText(document_.project(), table_));
}

void EntryBar::pasteRows() {
    const Result<Project> pasted =
        withRowsPasted(document_.project(), table_, QGuiApplication::clipboard()->text());
    if (pasted) {
        document_.apply(
            {tr("Paste into %1").arg(placeName(*pasted, table_)), table_, table_, table_}, *pasted);
    } else {
        refusePaste(pasted.problem());
    }
}

void EntryBar::refusePaste(const Problem& problem) {
    tell(this, QMessageBox::Warning, tr("Cannot Paste"),
         tr("Nothing was pasted from the clipboard.\n\n%1").arg(problemLine(problem)));
}

void EntryBar::duplicate() {
    const auto id =
        askForId(unusedId(document_.project(), table_, current_),
                 tr("Duplicate %1").arg(translated(field_.entry().label)),
                 tr("The copy needs an id of its own. It has no name until you give it one."));
    if (id) {
        duplicateEntry(document_, table_ / current_, *id);
        emit entryMade(*id);
        emit placeChosen(table_ / *id / "name");
    }
}

void EntryBar::rename() {
    const auto id = askForId(current_, tr("Rename %1").arg(translated(field_.entry().label)),
                             tr("Every use of the id is rewritten. Tables and decks go in the "
                                "order of their ids, so renaming may change a seed's run."));
    if (id && *id != current_) {
        renameEntry(document_, table_ / current_, *id);
        emit entryMade(*id);
    }
}

void EntryBar::remove() {
    const Path entry = table_ / current_;
    if (usesOf(document_.project(), entry).empty() ||
        DeleteDialog(document_.project(), entry, this).exec() == QDialog::Accepted) {
        deleteEntry(document_, entry);
    }
}

void EntryBar::copy() {
    QGuiApplication::clipboard()->setText(
        toQt(writeClipping(document_.project(), table_ / current_)));
}

void EntryBar::paste() {
    const Result<Pasted> pasted =
        pasteEntry(document_, table_, QGuiApplication::clipboard()->text().toStdString());
    if (!pasted) {
        refusePaste(pasted.problem());
        return;
    }
    emit placeChosen(pasted->entity);
    if (!pasted->brought.empty() || !pasted->differing.empty()) {
        showPlaces(new PastedDialog(document_, *pasted, window()));
    }
}

void EntryBar::findUses() {
    showPlaces(new UsesDialog(document_, table_ / current_, window()));
}

void EntryBar::showPlaces(PlacesDialog* dialog) {
    connect(dialog, &PlacesDialog::placeChosen, this, [this](const Path& place) {
        commitPendingEdit(window());
        emit placeChosen(place);
    });
    dialog->showAlone();
}

} // namespace frostline
