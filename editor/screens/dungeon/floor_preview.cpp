#include "editor/screens/dungeon/floor_preview.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/dungeon/contact_sheet.h"
#include "editor/screens/dungeon/floor_histogram.h"
#include "editor/screens/dungeon/floor_view.h"
#include "editor/screens/dungeon/requirement_note.h"
#include "editor/screens/dungeon/seed_check.h"
#include "editor/text/core_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QActionGroup>
#include <QTabBar>
#include <QToolButton>

namespace frostline {

FloorPreview::FloorPreview()
    : tabs_(new QTabBar), authored_(new NoteLabel), floor_(new FloorView), sheet_(new ContactSheet),
      histogram_(new FloorHistogram), requirement_(new RequirementNote), check_(new SeedCheck),
      actions_(new QActionGroup(this)), edit_(new QAction(appIcon("rename"), {}, this)) {
    createActions();
    tabs_->setExpanding(false);
    QToolButton* edit = captionedButton(edit_);
    edit->setObjectName("makeEditable");

    authored_->setObjectName("authoredNote");
    layOutColumn(this,
                 {newRow({{tabs_, 1}, edit}),
                  authored_,
                  {sheet_, 1},
                  {histogram_, 3},
                  {floor_, 2},
                  requirement_,
                  check_},
                 {noMargins, 4});
    sheet_->hide();
    histogram_->hide();

    connect(tabs_, &QTabBar::currentChanged, this, &FloorPreview::showTab);
    connect(floor_, &FloorView::placeChosen, this, &FloorPreview::placeChosen);
    connect(sheet_, &ContactSheet::floorChosen, this, &FloorPreview::openFloor);
    connect(sheet_, &ContactSheet::failureChosen, this, &FloorPreview::openFailure);
    connect(histogram_, &FloorHistogram::floorChosen, this, &FloorPreview::openFloor);
    connect(histogram_, &FloorHistogram::failureChosen, this, &FloorPreview::openFailure);
    connect(check_, &SeedCheck::failureChosen, this, &FloorPreview::openFailure);
}

void FloorPreview::addTab(const QString& title, const QString& menuText, QKeyCombination keys) {
    QAction* action = actions_->addAction(menuText);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this,
            [this, tab = tabs_->addTab(title)] { tabs_->setCurrentIndex(tab); });
}

void FloorPreview::createActions() {
    const auto addSeparator = [this] { actions_->addAction(QString())->setSeparator(true); };
    actions_->setExclusive(false);
    addTab(tr("Floor"), tr("&Floor"), Qt::CTRL | Qt::SHIFT | Qt::Key_G);
    addTab(tr("Contact sheet"), tr("Contact &Sheet"), Qt::CTRL | Qt::SHIFT | Qt::Key_T);
    addTab(tr("Histogram"), tr("&Histogram"), Qt::CTRL | Qt::SHIFT | Qt::Key_H);
    addSeparator();
    QAction* overlay = actions_->addAction(tr("Next &Overlay"));
    overlay->setShortcut(Qt::CTRL | Qt::Key_Period);
    connect(overlay, &QAction::triggered, this, [this] {
        tabs_->setCurrentIndex(FloorTab);
        floor_->showNextOverlay();
    });
    for (QAction* paging : sheet_->pagingActions()) {
        actions_->addAction(paging);
        connect(paging, &QAction::triggered, this, [this] { tabs_->setCurrentIndex(SheetTab); });
    }
    addSeparator();
    actions_->addAction(check_->startAction());
    actions_->addAction(edit_);
    edit_->setShortcut(Qt::CTRL | Qt::Key_M);
    connect(edit_, &QAction::triggered, this, &FloorPreview::editRequested);
    showEditAction(false);
    actions_->setEnabled(false);
    addActions(actions_->actions());
}

void FloorPreview::showEditAction(bool isAuthored) {
    edit_->setText(isAuthored ? tr("&Edit This Level") : tr("Make &Editable…"));
    edit_->setIconText(isAuthored ? tr("Edit this level") : tr("Make editable…"));
    edit_->setToolTip(isAuthored ? tr("This depth is an authored level. Go to it (Ctrl+M)")
                                 : tr("Turn this floor into a level that you can paint (Ctrl+M)"));
}

QList<QAction*> FloorPreview::menuActions() const {
    return actions_->actions();
}

void FloorPreview::showEvent(QShowEvent*) {
    actions_->setEnabled(true);
}

void FloorPreview::hideEvent(QHideEvent*) {
    actions_->setEnabled(false);
}

void FloorPreview::setDesign(std::shared_ptr<const Ruleset> rules, Seed seed, int depth) {
    rules_ = std::move(rules);
    seed_ = seed;
    depth_ = depth;
    check_->setRules(rules_);
    requirement_->setDesign(rules_, depth);
    floor_->setDesign(rules_, seed, depth);
    const DepthRules* here = rules_->atDepth(depth);
    const bool isAuthored = here != nullptr && here->level;
    authored_->say(isAuthored
                       ? tr("Depth %1 is the level “%2”, so the generator plays no part here.")
                             .arg(QString::number(depth), displayName(rules_->levels[*here->level]))
                       : QString(),
                   TextRole::Muted);
    showEditAction(isAuthored);
    edit_->setEnabled(isAuthored || floor_->hasFloor());
    showTab();
}

/// A design error rules out every seed, so in any tab the floor's view says what it is.
void FloorPreview::showTab() {
    if (!rules_) {
        return;
    }
    const int tab = floorErrors(*rules_, depth_).empty() ? tabs_->currentIndex() : FloorTab;
    if (tab == SheetTab) {
        sheet_->setDesign(rules_, seed_, depth_);
    } else if (tab == HistogramTab) {
        histogram_->setDesign(rules_, seed_, depth_);
    }
    sheet_->setVisible(tab == SheetTab);
    histogram_->setVisible(tab == HistogramTab);
    floor_->setCompact(tab == HistogramTab);
    floor_->setVisible(tab != SheetTab);
}

void FloorPreview::openFloor(Seed seed, int depth) {
    emit floorChosen(seed, depth);
    if (tabs_->currentIndex() == SheetTab) {
        tabs_->setCurrentIndex(FloorTab);
    }
}

void FloorPreview::openFailure(const FloorFailure& failure) {
    openFloor(failure.seed, failure.depth);
    emit placeChosen(failure.problem.path);
}

} // namespace frostline
