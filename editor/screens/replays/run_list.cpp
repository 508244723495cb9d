#include "editor/screens/replays/run_list.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/control_row.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/replays/like_reports.h"
#include "editor/text/core_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"
#include "widgets/tool_tips.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace frostline {
namespace {

enum Column {
    Date,
    Kind,
    SeedColumn,
    ProjectColumn,
    OutcomeColumn,
    Depth,
    Commands,
    Tester,
    KillerColumn,
    Notes
};

constexpr int widestColumn = 220;
/// A word makes a seed of twenty digits.
constexpr int widestSeed = 80;

/// Sorts numbers as numbers.
class RunItem : public QTreeWidgetItem {
public:
    explicit RunItem(const ListedRun& run);

    bool operator<(const QTreeWidgetItem& other) const override {
        const int column = treeWidget()->sortColumn();
        const QVariant key = data(column, sortRole);
        return key.isValid() ? key.toULongLong() < other.data(column, sortRole).toULongLong()
                             : readsBefore(text(column), other.text(column));
    }

private:
    static constexpr int sortRole = Qt::UserRole + 1;

    void setNumber(Column column, qulonglong number, const QString& text) {
        setText(column, text);
        setData(column, sortRole, number);
    }
};

RunItem::RunItem(const ListedRun& run) {
    setData(Date, Qt::UserRole, run.path);
    setNumber(Date, run.date.toMSecsSinceEpoch(), run.date.toString("yyyy-MM-dd HH:mm"));
    setToolTip(Date, plainToolTip(QDir::toNativeSeparators(run.path)));
    setText(Kind, run.isBugReport ? RunList::tr("Bug report") : RunList::tr("Run"));
    setIcon(Kind, appIcon(run.isBugReport ? "note" : "replays"));
    setText(Tester, run.tester);
    setText(Notes, run.notes);
    setToolTip(Notes, plainToolTip(run.notes));
    if (!run.seed) {
        setIcon(Notes, severityIcon(Severity::Error));
        return;
    }
    setNumber(SeedColumn, run.seed->value, toQt(run.seed->toString()));
    setToolTip(SeedColumn, text(SeedColumn));
    setText(ProjectColumn, run.project);
    setText(OutcomeColumn, labelText(run.outcome));
    setText(KillerColumn, run.killer);
    setNumber(Depth, run.depth, QString::number(run.depth));
    setNumber(Commands, run.commands, QLocale().toString(run.commands));
}

QString outcomeOf(const ListedRun& run) {
    return run.seed ? labelText(run.outcome) : QString();
}

/// Its first entry stands for any.
QComboBox* filterChoice(const QString& name, const QString& any) {
    QComboBox* choice = narrowChoice(14);
    choice->setObjectName(name);
    choice->setAccessibleName(any);
    choice->addItem(any);
    return choice;
}

/// Keeps what is chosen, if that is still among them.
void offerValues(QComboBox* choice, QStringList values) {
    const QSignalBlocker blocker(choice);
    const QString chosen = choice->currentText();
    values.removeAll(QString());
    values.removeDuplicates();
    std::ranges::sort(values, readsBefore);
    values.prepend(choice->itemText(0));
    choice->clear();
    choice->addItems(values);
    choice->setCurrentText(chosen);
    choice->setEnabled(values.size() > 1);
}

} // namespace

RunList::RunList()
    : filter_(filterBox(tr("Seed, project or words of a note"))),
      testers_(filterChoice("testers", tr("Any tester"))),
      outcomes_(filterChoice("outcomes", tr("Any outcome"))),
      killers_(filterChoice("killers", tr("Any killer"))),
      groups_(new QCheckBox(tr("Group like reports"))), open_(new QPushButton(tr("Open"))),
      table_(plainTable("runs",
                        {tr("Date"), tr("Kind"), tr("Seed"), tr("Project"), tr("Outcome"),
                         tr("Depth"), tr("Commands"), tr("Tester"), tr("Killer"), tr("Notes")})),
      hint_(sentenceLabel("runsHint", TextRole::Muted)) {
    setUpTable();
    filter_->setMaximumWidth(360);
    groups_->setToolTip(
        tr("Lists only the bug reports, with those that look like one bug together."));
    hint_->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(table_->viewport()))->addWidget(hint_);
    setFocusProxy(table_);
    layOutColumn(this,
                 {newRow({{filter_, 1}, testers_, outcomes_, killers_, groups_, open_, Stretch()}),
                  {table_, 1}},
                 {QMargins(10, 4, 10, 8)});

    for (const QComboBox* choice : {testers_, outcomes_, killers_}) {
        connect(choice, &QComboBox::currentIndexChanged, this, &RunList::showRuns);
    }
    connect(groups_, &QCheckBox::toggled, this, &RunList::showRuns);
    connect(filter_, &QLineEdit::textChanged, this, &RunList::showRuns);
    connect(filter_, &QLineEdit::returnPressed, this, &RunList::openCurrent);
    connect(open_, &QPushButton::clicked, this, &RunList::openCurrent);
    connect(table_, &QTreeWidget::activated, this, &RunList::openCurrent);
    offerInMenu(open_, tr("Open the Chosen Run"));
}

void RunList::setUpTable() {
    table_->setAccessibleName(tr("Runs"));
    table_->header()->setSectionResizeMode(QHeaderView::Interactive);
    table_->header()->moveSection(Tester, SeedColumn);
    table_->header()->moveSection(table_->header()->visualIndex(KillerColumn),
                                  table_->header()->visualIndex(Depth));
    table_->sortByColumn(Date, Qt::DescendingOrder);
}

void RunList::setSource(const RunSource& source) {
    source_ = source;
    runs_.clear();
    filter_->clear();
    reading_.cancel();
    if (isVisible()) {
        read();
    }
}

void RunList::read() {
    reading_.start(
        [this, source = source_, known = runs_](const BackgroundTask::Progress& progress) {
            return [this, runs = listRuns(source, known, progress)] {
                if (!runs.empty() &&
                    std::ranges::count(runs_, runs.front().path, &ListedRun::path) == 0) {
                    // The run that has just been played is the one that is wanted.
                    table_->clear();
                }
                runs_ = runs;
                offerChoices();
                showRuns();
            };
        });
    offerChoices();
    showRuns();
}

void RunList::offerChoices() {
    QStringList testers;
    QStringList outcomes;
    QStringList killers;
    for (const ListedRun& run : runs_) {
        testers << run.tester;
        outcomes << outcomeOf(run);
        killers << run.killer;
    }
    offerValues(testers_, testers);
    offerValues(outcomes_, outcomes);
    offerValues(killers_, killers);
    table_->setColumnHidden(Tester, !testers_->isEnabled());
}

bool RunList::isWanted(const ListedRun& run) const {
    const auto allows = [](const QComboBox* choice, const QString& value) {
        return choice->currentIndex() == 0 || choice->currentText() == value;
    };
    const QString text = filter_->text().trimmed();
    return allows(testers_, run.tester) && allows(outcomes_, outcomeOf(run)) &&
           allows(killers_, run.killer) &&
           (!groups_->isChecked() || (run.isBugReport && run.seed)) &&
           ((run.seed && run.seed == parseSeed(text.toStdString())) ||
            run.project.contains(text, Qt::CaseInsensitive) ||
            run.notes.contains(text, Qt::CaseInsensitive));
}

void RunList::showRuns() {
    const QString current = currentPath();
    table_->clear();
    table_->setSortingEnabled(false);
    std::vector<const ListedRun*> wanted;
    for (const ListedRun& run : runs_) {
        if (isWanted(run)) {
            wanted.push_back(&run);
        }
    }
    if (groups_->isChecked()) {
        addGroups(wanted);
    } else {
        std::ranges::for_each(
            wanted, [this](const ListedRun* run) { table_->addTopLevelItem(new RunItem(*run)); });
        table_->setSortingEnabled(true);
    }
    for (QTreeWidgetItemIterator item(table_, QTreeWidgetItemIterator::Selectable);
         *item != nullptr; ++item) {
        if (table_->currentItem() == nullptr || (*item)->data(Date, Qt::UserRole) == current) {
            table_->setCurrentItem(*item);
        }
    }
    for (int column = Date; column < Notes; ++column) {
        table_->resizeColumnToContents(column);
        table_->setColumnWidth(column, std::min(table_->columnWidth(column),
                                                column == SeedColumn ? widestSeed : widestColumn));
    }
    open_->setEnabled(!wanted.empty());
    hint_->setText(hint());
    hint_->setVisible(wanted.empty());
}

/// The largest first, and last all the reports that are like no other.
void RunList::addGroups(const std::vector<const ListedRun*>& runs) {
    std::vector<ReportGist> gists;
    std::ranges::transform(runs, std::back_inserter(gists), [](const ListedRun* run) {
        return ReportGist{run->notes, run->situation};
    });
    std::vector<QList<QTreeWidgetItem*>> groups(runs.size());
    for (std::size_t index = 0; const int group : groupLikeReports(gists)) {
        groups[group] << new RunItem(*runs[index++]);
    }
    std::ranges::stable_sort(groups, std::greater(), &QList<QTreeWidgetItem*>::size);
    const auto addGroup = [this](const QString& title, const QList<QTreeWidgetItem*>& items) {
        QTreeWidgetItem* heading = addHeading(table_, title);
        heading->addChildren(items);
        heading->setExpanded(true);
    };
    QList<QTreeWidgetItem*> others;
    for (const QList<QTreeWidgetItem*>& group : groups) {
        if (group.size() > 1) {
            addGroup(tr("%1 reports like “%2”")
                         .arg(QString::number(group.size()), group.front()->text(Notes)),
                     group);
        } else {
            others << group;
        }
    }
    if (!others.empty()) {
        addGroup(tr("Like no other"), others);
    }
}

QString RunList::hint() const {
    if (!runs_.empty()) {
        return tr("No run passes these filters.");
    }
    if (reading_.isBusy()) {
        return tr("Reading the runs…");
    }
    return !source_.paths.empty()
               ? tr("There are no replays in this folder.")
               : tr("No runs yet.\n\nEvery run that you play (F5) is recorded and listed here, and "
                    "so is every bug report (F8 in play).\nTo see what somebody has sent you, "
                    "choose Open file or Open folder.");
}

QString RunList::currentPath() const {
    const QTreeWidgetItem* item = table_->currentItem();
    return item == nullptr ? QString() : item->data(Date, Qt::UserRole).toString();
}

void RunList::openCurrent() {
    if (const QString path = currentPath(); !path.isEmpty()) {
        emit fileChosen(path);
    }
}

} // namespace frostline
