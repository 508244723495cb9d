#include "editor/screens/replays/event_list.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/replays/event_model.h"
#include "editor/screens/replays/playhead.h"
#include "widgets/layouts.h"

#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTableView>

namespace frostline {
namespace {

struct KindChoice {
    QString name;
    std::set<EntryKind> kinds;
};

std::vector<KindChoice> kindChoices() {
    using enum EntryKind;
    return {{EventList::tr("Main events"),
             {Command, Note, Dungeon, Battle, Health, Status, Item, Board, Ice}},
            {EventList::tr("Every event"),
             {Command, Note, Dungeon, Battle, Health, Status, Item, Board, Ice, Detail}},
            {EventList::tr("Commands"), {Command}},
            {EventList::tr("Dungeon"), {Dungeon}},
            {EventList::tr("Battle"), {Battle}},
            {EventList::tr("HP and block"), {Health}},
            {EventList::tr("Statuses, traits"), {Status}},
            {EventList::tr("Items, food"), {Item}},
            {EventList::tr("Board"), {Board}},
            {EventList::tr("Ice"), {Ice}},
            {EventList::tr("Notes"), {Note}}};
}

} // namespace

EventList::EventList(Playhead& playhead)
    : playhead_(playhead), model_(new EventModel(this)), filter_(filterBox(tr("Filter"))),
      kind_(new QComboBox), table_(new QTableView), count_(textLabel({}, TextRole::Muted)) {
    for (const KindChoice& choice : kindChoices()) {
        kind_->addItem(choice.name);
    }
    kind_->setMaxVisibleItems(kind_->count());
    kind_->setAccessibleName(tr("Kind of event"));
    guardInput(kind_);
    setUpTable();
    setFocusProxy(table_);

    layOutColumn(this, {newRow({{filter_, 1}, kind_}), {table_, 1}, count_}, {noMargins});

    connect(filter_, &QLineEdit::textChanged, this, &EventList::applyFilter);
    connect(filter_, &QLineEdit::returnPressed, table_, qOverload<>(&QWidget::setFocus));
    connect(kind_, &QComboBox::currentIndexChanged, this, &EventList::applyFilter);
    connect(&playhead, &Playhead::opened, this, &EventList::applyFilter);
    connect(&playhead, &Playhead::moved, this, &EventList::follow);
}

void EventList::setUpTable() {
    table_->setModel(model_);
    table_->setAccessibleName(tr("Events"));
    table_->setShowGrid(false);
    table_->setStyleSheet("QTableView::item { padding: 2px 0; }");
    table_->setTabKeyNavigation(false);
    table_->setSelectionBehavior(QTableView::SelectRows);
    table_->setSelectionMode(QTableView::SingleSelection);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 4);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    table_->installEventFilter(this);

    connect(table_, &QTableView::clicked, this, &EventList::choose);
    connect(table_, &QTableView::activated, this, &EventList::choose);
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current, const QModelIndex& previous) {
                // With no current row, a table that gets the focus picks its first by itself.
                if (previous.isValid()) {
                    choose(current);
                }
            });
    const auto fitRowsInView = [this] { fitRowsNear(table_->rowAt(0)); };
    connect(table_->verticalScrollBar(), &QScrollBar::valueChanged, this, fitRowsInView);
    connect(table_->horizontalHeader(), &QHeaderView::sectionResized, this, fitRowsInView);
}

bool EventList::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Show && playhead_.replay()) {
        QMetaObject::invokeMethod(this, &EventList::follow, Qt::QueuedConnection);
    }
    return false;
}

void EventList::applyFilter() {
    model_->select(playhead_.replay(), kindChoices()[kind_->currentIndex()].kinds,
                   filter_->text().trimmed());
    const QString widest = QString::number(playhead_.playback().length());
    table_->setColumnWidth(0, fontMetrics().horizontalAdvance(widest) + 14);
    count_->setText(model_->rowCount() == 0 ? tr("Nothing matches the filter.")
                                            : tr("Showing %L1 of %L2")
                                                  .arg(model_->rowCount())
                                                  .arg(playhead_.replay()->entries().size()));
    follow();
}

void EventList::follow() {
    const int position = playhead_.position();
    model_->setPosition(position);
    const QModelIndex current = table_->currentIndex();
    if (!isVisible() || model_->rowCount() == 0 ||
        (current.isValid() && model_->positionOf(current.row()) == position)) {
        return;
    }
    const QScopedValueRollback following(isFollowing_, true);
    // At a run's end, what matters is how it ended.
    const int row =
        playhead_.game().state().isOver() ? model_->rowCount() - 1 : model_->rowNear(position);
    const QModelIndex index = model_->index(row, EventModel::TextColumn);
    fitRowsNear(index.row());
    table_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::Clear);
    // Otherwise the scroll bar's range would still be that of the rows' former heights.
    table_->doItemsLayout();
    table_->scrollTo(index, QTableView::PositionAtCenter);
}

void EventList::choose(const QModelIndex& index) {
    if (!isFollowing_ && index.isValid()) {
        playhead_.seek(model_->positionOf(index.row()));
    }
}

/// Long sentences wrap, but measuring every row of a long run would take seconds.
void EventList::fitRowsNear(int row) {
    const int reach = table_->height() / table_->verticalHeader()->defaultSectionSize() + 1;
    const int end = std::min(row + reach, model_->rowCount());
    for (int near = std::max(row - reach, 0); near < end; ++near) {
        table_->resizeRowToContents(near);
    }
}

} // namespace frostline
