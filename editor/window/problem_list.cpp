#include "editor/window/problem_list.h"

#include "editor/document/quick_fix.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QAction>
#include <QHeaderView>
#include <QMainWindow>
#include <QPushButton>

namespace frostline {
namespace {

constexpr std::ptrdiff_t mostRows = 500;
constexpr int problemHeight = 24;
constexpr int fixWidth = 210;
constexpr int usualRows = 3;

enum ProblemColumn { ProblemPlaceColumn, MessageColumn, FixColumn };

QString placeText(const Project& project, const Problem& problem) {
    const QString name = placeName(project, problem.path);
    return problem.cell && problem.path.back() != cellText(*problem.cell)
               ? name + " › " + QString::fromStdString(cellText(*problem.cell))
               : name;
}

} // namespace

ProblemList::ProblemList() {
    setColumnCount(FixColumn);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setAccessibleName(tr("Problems"));
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* row, int column) {
        if (column == FixColumn && !row->text(FixColumn).isEmpty()) {
            emit fixChosen();
        } else {
            emit placeChosen(currentPlace());
        }
    });
    connect(this, &QTreeWidget::itemActivated, this, [this] { emit placeChosen(currentPlace()); });
}

void ProblemList::offerFixes() {
    setColumnCount(FixColumn + 1);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(MessageColumn, QHeaderView::Stretch);
}

void ProblemList::setProblems(const Project& project, const Problems& problems) {
    clear();
    problems_.assign(problems.begin(), problems.begin() + std::min(std::ssize(problems), mostRows));
    const QIcon error = severityIcon(Severity::Error);
    const QIcon warning = severityIcon(Severity::Warning);
    const QIcon wrench = appIcon("fix");
    QList<QTreeWidgetItem*> rows;
    for (const Problem& problem : problems_) {
        const QString fix = quickFixText(project, problem);
        auto* row = new QTreeWidgetItem(
            {placeText(project, problem), problemMessage(problem).simplified(), fix});
        row->setIcon(ProblemPlaceColumn, problem.isError() ? error : warning);
        row->setSizeHint(MessageColumn, {0, problemHeight});
        row->setToolTip(ProblemPlaceColumn, plainToolTip(problemLine(problem)));
        row->setToolTip(MessageColumn, row->toolTip(ProblemPlaceColumn));
        if (!fix.isEmpty()) {
            row->setIcon(FixColumn, wrench);
            row->setForeground(FixColumn, palette().link());
            row->setToolTip(FixColumn, tr("Click to apply this quick fix (Alt+Enter)"));
        }
        rows << row;
    }
    addTopLevelItems(rows);
    setColumnWidth(ProblemPlaceColumn, std::min(sizeHintForColumn(ProblemPlaceColumn) + 24, 460));
    setColumnWidth(FixColumn, fixWidth);
}

Path ProblemList::currentPlace() const {
    return problems_.empty() ? Path() : placeOf(*currentProblem());
}

const Problem* ProblemList::currentProblem() const {
    return problems_.empty() ? nullptr : &problems_[std::max(currentIndex().row(), 0)];
}

ProblemsDock::ProblemsDock(const EditorContext& context)
    : QDockWidget(tr("Problems")), document_(context.document), floors_(context),
      goals_(context.document), list_(new ProblemList), mark_(new QLabel),
      count_(textLabel({}, TextRole::Muted)), fix_(new QAction(appIcon("fix"), {}, this)) {
    list_->offerFixes();
    fix_->setShortcut(Qt::ALT | Qt::Key_Return);
    addAction(fix_);
    connect(fix_, &QAction::triggered, this, &ProblemsDock::applyFix);
    // Queued, because the fix replaces the row that is still handling the click.
    connect(list_, &ProblemList::fixChosen, fix_, &QAction::trigger, Qt::QueuedConnection);
    connect(list_, &QTreeWidget::currentItemChanged, this, &ProblemsDock::offerFix);
    connect(this, &QDockWidget::visibilityChanged, this, &ProblemsDock::offerFix);
    setFeatures(NoDockWidgetFeatures);
    auto* title = new QFrame;
    title->setObjectName("problemsTitle");
    layOutRow(title, {mark_, textLabel(windowTitle(), TextRole::Heading), {count_, 1}},
              {QMargins(10, 4, 10, 4)});
    setTitleBarWidget(title);
    setWidget(list_);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    connect(&document_, &Document::changed, this, &ProblemsDock::refresh);
    connect(&goals_, &GoalWatch::problemsChanged, this, &ProblemsDock::refresh);
    connect(&floors_, &FloorWatch::failuresChanged, this, &ProblemsDock::refresh);
    refresh();
}

void ProblemsDock::refresh() {
    Problems problems = floors_.failures();
    std::ranges::copy(document_.rules()->problems(), std::back_inserter(problems));
    std::ranges::move(goals_.problems(), std::back_inserter(problems));
    std::ranges::stable_partition(problems, &Problem::isError);
    list_->setProblems(document_.project(), problems);
    const int rows = list_->topLevelItemCount();
    fitTo(rows);

    const qsizetype errors = std::ranges::count_if(problems, &Problem::isError);
    const qsizetype warnings = std::ssize(problems) - errors;
    QStringList counts;
    if (errors > 0) {
        counts << (errors == 1 ? tr("1 error") : tr("%1 errors").arg(errors));
    }
    if (warnings > 0) {
        counts << (warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(warnings));
    }
    if (std::ssize(problems) > mostRows) {
        counts << tr("the first %1 are listed").arg(rows);
    }
    count_->setText(problems.empty() ? tr("None") : counts.join(", "));
    const QIcon mark = problems.empty() ? appIcon("ok") : severityIcon(problems[0].kind.severity);
    mark_->setPixmap(mark.pixmap({16, 16}, devicePixelRatio()));
    offerFix();
}

void ProblemsDock::fitTo(int rows) {
    // Only one row is a must: more would make a small window grow past its screen.
    list_->setMinimumHeight(std::min(rows, 1) * problemHeight);
    list_->setMaximumHeight(rows * problemHeight);
    list_->setEnabled(rows > 0);
    const int wanted =
        titleBarWidget()->sizeHint().height() + std::min(rows, usualRows) * problemHeight;
    if (auto* host = qobject_cast<QMainWindow*>(parentWidget()); host && height() < wanted) {
        host->resizeDocks({this}, {wanted}, Qt::Vertical);
    }
}

void ProblemsDock::offerFix() {
    const Problem* problem = list_->currentProblem();
    const QString text =
        problem != nullptr ? quickFixText(document_.project(), *problem) : QString();
    fix_->setText(text.isEmpty() ? tr("Quick &Fix") : tr("Quick &Fix: %1").arg(text));
    fix_->setEnabled(!text.isEmpty() && !isHidden());
}

void ProblemsDock::applyFix() {
    const Problem problem = *list_->currentProblem();
    commitPendingEdit(window());
    const Path place = placeOf(problem);
    if (const std::optional<Problem> failure = applyQuickFix(document_, problem)) {
        tell(this, QMessageBox::Information, quickFixText(document_.project(), problem),
             problemMessage(*failure));
    }
    emit list_->placeChosen(problem.cell ? place : place.prefix(2));
}

StartProblemsDialog::StartProblemsDialog(const Project& project, const Problems& problems,
                                         QWidget* parent)
    : QDialog(parent), list_(new ProblemList) {
    setWindowTitle(tr("Cannot Play Yet"));
    list_->setProblems(project, problems);
    list_->setWordWrap(true);
    list_->setCurrentItem(list_->topLevelItem(0));
    auto* buttons = closingButtons(this, QDialogButtonBox::Close);
    if (!place().empty()) {
        buttons->addButton(tr("&Go to Field"), QDialogButtonBox::AcceptRole)->setDefault(true);
    }
    layOutColumn(this, {textLabel(tr("This start needs the following to be mended first.")), list_,
                        buttons});
    resize(960, 220);
    connect(list_, &ProblemList::placeChosen, this, &QDialog::accept);
}

} // namespace frostline
