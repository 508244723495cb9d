#include "editor/screens/common/entity_list.h"

#include "editor/forms/controls.h"
#include "editor/forms/entry_bar.h"
#include "editor/screens/common/entity_rows.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "editor/text/typed_leaf.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QShortcut>

namespace frostline {

EntityList::EntityList(Document& document, const std::string& table, Listing listing)
    : document_(document), table_{table}, listing_(std::move(listing)),
      rows_(new EntityRows(document, table_, listing_, this)), view_(new QListView),
      filter_(filterBox(tr("Filter"))), bar_(new EntryBar(document, *fieldAt(table_), view_)),
      message_(new NoteLabel) {
    const QString title = translated(fieldAt(table_)->label);
    setAttribute(Qt::WA_StyledBackground);
    setFocusProxy(view_);
    view_->setModel(rows_);
    view_->setItemDelegate(new EntityRowDelegate(view_));
    view_->setUniformItemSizes(true);
    view_->setAccessibleName(title);
    setUpFilter();

    layOutColumn(
        this,
        {newRow({{textLabel(title, TextRole::Heading), 1}, bar_}), filter_, message_, {view_, 1}},
        {QMargins(8, 8, 8, 8)});

    connect(bar_, &EntryBar::entryMade, this, &EntityList::choose);
    connect(&document, &Document::replaced, this, [this] {
        current_.clear();
        rows_->setIds({});
        filter_->clear();
    });
    connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (!isRefreshing_ && index.isValid()) {
                    choose(std::string(rows_->ids()[index.row()]));
                }
            });
    connect(view_, &QAbstractItemView::clicked, this, &EntityList::clicked);
}

void EntityList::setUpFilter() {
    filter_->setToolTip(tr("Shows only those with this in their id, name or tags."));
    guardInput(filter_);
    // Every list has this key, so the shortcut belongs to the list in view and not to the menu.
    const auto focusFilter = [this] { filter_->setFocus(); };
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, focusFilter);
    bar_->menu()
        ->addAction(appIcon("search"), tr("&Filter"), QKeySequence::Find, this, focusFilter)
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(filter_, &QLineEdit::textChanged, this, &EntityList::refresh);
    connect(filter_, &QLineEdit::returnPressed, view_, qOverload<>(&QWidget::setFocus));
}

void EntityList::choose(const std::string& id) {
    setCurrent(id);
    emit chosen();
}

void EntityList::setCurrent(const std::string& id) {
    if (!document_.node(table_ / id)) {
        return;
    }
    current_ = id;
    if (!passesFilter(id)) {
        filter_->clear();
    }
    refresh();
}

bool EntityList::passesFilter(const std::string& id) const {
    const QString wanted = filter_->text().trimmed();
    if (wanted.isEmpty()) {
        return true;
    }
    const Node entity = document_.node(table_ / id);
    const auto name = entity.child("name").as<LocalText>();
    const QStringList words = {toQt(id), toQt(name.en), toQt(name.ja),
                               leafText(entity.child("tags").leaf())};
    return words.join('\n').contains(wanted, Qt::CaseInsensitive);
}

std::vector<std::string> EntityList::listedIds() const {
    const Project& project = document_.project();
    std::multimap<std::pair<int, QString>, std::string> ordered;
    for (const std::string& id : document_.node(table_).keys()) {
        if (passesFilter(id)) {
            const int rank = listing_.rank ? listing_.rank(project, id) : 0;
            ordered.emplace(std::pair(rank, entryName(project, table_ / id).toCaseFolded()), id);
        }
    }
    std::vector<std::string> ids;
    for (const auto& [order, id] : ordered) {
        ids.push_back(id);
    }
    return ids;
}

void EntityList::refresh() {
    const QScopedValueRollback guard(isRefreshing_, true);
    const int rowBefore = std::max(view_->currentIndex().row(), 0);
    rows_->setIds(listedIds());
    const std::vector<std::string>& ids = rows_->ids();
    if (!document_.node(table_ / current_)) {
        current_ = ids.empty() ? "" : ids[std::min(rowBefore, rows_->rowCount() - 1)];
    }
    const QModelIndex row =
        rows_->index(static_cast<int>(std::ranges::find(ids, current_) - ids.begin()));
    if (row != view_->currentIndex()) {
        view_->setCurrentIndex(row);
    }
    bar_->setEntry(table_, row.isValid() ? current_ : "");

    const Problems problems = document_.problemsIn(table_);
    if (const auto own = std::ranges::find(problems, table_, &Problem::path);
        own != problems.end()) {
        message_->say(problemMessage(*own), textRoleOf(*own));
    } else {
        const bool hidesAll = ids.empty() && !filter_->text().isEmpty();
        message_->say(hidesAll ? tr("Nothing matches.") : QString(), TextRole::Muted);
    }
}

} // namespace frostline
