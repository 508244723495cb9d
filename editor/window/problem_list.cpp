#include "editor/window/problem_list.h"

#include "editor/document/place_name.h"
#include "editor/forms/controls.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>

namespace frostline {
namespace {

constexpr std::size_t mostRows = 500;
constexpr int problemHeight = 24;
constexpr int rowsAlwaysInView = 3;

} // namespace

ProblemList::ProblemList() {
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setAccessibleName(tr("Problems"));
    const auto choose = [this] { emit placeChosen(currentPlace()); };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

void ProblemList::setProblems(const Project& project, const Problems& problems) {
    clear();
    places_.clear();
    const QIcon error = severityIcon(Severity::Error);
    const QIcon warning = severityIcon(Severity::Warning);
    for (const Problem& problem : std::span(problems).first(std::min(problems.size(), mostRows))) {
        auto* row = new QTreeWidgetItem(
            this, {placeName(project, problem.path), problemMessage(problem).simplified()});
        row->setIcon(0, problem.isError() ? error : warning);
        row->setSizeHint(1, {0, problemHeight});
        for (int column = 0; column < columnCount(); ++column) {
            row->setToolTip(column, plainToolTip(problemLine(problem)));
        }
        places_.push_back(problem.path);
    }
    setColumnWidth(0, std::min(sizeHintForColumn(0) + 24, 460));
}

Path ProblemList::currentPlace() const {
    return places_.empty() ? Path() : places_[std::max(currentIndex().row(), 0)];
}

ProblemsDock::ProblemsDock(const EditorContext& context)
    : QDockWidget(tr("Problems")), document_(context.document), floors_(context),
      list_(new ProblemList), mark_(new QLabel), count_(textLabel({}, TextRole::Muted)) {
    setFeatures(NoDockWidgetFeatures);
    auto* title = new QFrame;
    title->setObjectName("problemsTitle");
    auto* layout = new QHBoxLayout(title);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->addWidget(mark_);
    layout->addWidget(textLabel(windowTitle(), TextRole::Heading));
    layout->addWidget(count_, 1);
    setTitleBarWidget(title);
    setWidget(list_);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    connect(&document_, &Document::changed, this, &ProblemsDock::refresh);
    connect(&floors_, &FloorWatch::failuresChanged, this, &ProblemsDock::refresh);
    refresh();
}

void ProblemsDock::refresh() {
    Problems problems = floors_.failures();
    std::ranges::copy(document_.rules()->problems(), std::back_inserter(problems));
    list_->setProblems(document_.project(), problems);
    const int rows = list_->topLevelItemCount();
    list_->setMinimumHeight(std::min(rows, rowsAlwaysInView) * problemHeight);
    list_->setMaximumHeight(rows * problemHeight);
    list_->setEnabled(rows > 0);

    const qsizetype errors = std::ranges::count_if(problems, &Problem::isError);
    const qsizetype warnings = std::ssize(problems) - errors;
    QStringList counts;
    if (errors > 0) {
        counts << (errors == 1 ? tr("1 error") : tr("%1 errors").arg(errors));
    }
    if (warnings > 0) {
        counts << (warnings == 1 ? tr("1 warning") : tr("%1 warnings").arg(warnings));
    }
    if (problems.size() > mostRows) {
        counts << tr("the first %1 are listed").arg(rows);
    }
    count_->setText(problems.empty() ? tr("None") : counts.join(", "));
    const QIcon mark = problems.empty() ? appIcon("ok") : severityIcon(problems[0].kind.severity);
    mark_->setPixmap(mark.pixmap({16, 16}, devicePixelRatio()));
}

StartProblemsDialog::StartProblemsDialog(const Project& project, const Problems& problems,
                                         QWidget* parent)
    : QDialog(parent), list_(new ProblemList) {
    setWindowTitle(tr("Cannot Play Yet"));
    list_->setProblems(project, problems);
    list_->setWordWrap(true);
    list_->setCurrentItem(list_->topLevelItem(0));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    if (!place().empty()) {
        buttons->addButton(tr("&Go to Field"), QDialogButtonBox::AcceptRole)->setDefault(true);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(textLabel(tr("This start needs the following to be mended first.")));
    layout->addWidget(list_);
    layout->addWidget(buttons);
    resize(960, 220);
    connect(list_, &ProblemList::placeChosen, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

} // namespace frostline
