#include "editor/screens/plans/plans_screen.h"

#include "core/content/references.h"
#include "core/lab/surveys/plan_trial.h"
#include "core/run/floor.h"
#include "editor/document/entry_edits.h"
#include "editor/forms/controls.h"
#include "editor/forms/entry_dialogs.h"
#include "editor/forms/form.h"
#include "editor/screens/common/entity_list.h"
#include "editor/screens/common/palette.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/zone_menu.h"
#include "editor/screens/plans/plan_canvas.h"
#include "editor/screens/plans/plan_floors.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace frostline {
namespace {

QString planSummary(const Project& project, const std::string& id) {
    return PlansScreen::tr("Rooms: %1").arg(project.plans.find(id)->rooms.size());
}

/// Without what is drawn on the canvas.
Form* formOf(const EditorContext& context, const Path& record) {
    std::vector<std::string> keys = fieldAt(record)->memberKeys();
    std::erase_if(keys, [](const std::string& key) {
        return key == "rooms" || key == "passages" || key == "x" || key == "y";
    });
    return new Form(context, *fieldAt(record), keys, 1);
}

} // namespace

PlansScreen::PlansScreen(const EditorContext& context)
    : Screen(context, {{"plans"}}), list_(new EntityList(context.document, "plans", {planSummary})),
      nothingChosen_(textLabel(tr("A plan is a floor drawn as rooms and passages. Add one with the "
                                  "+ button above the list."),
                               TextRole::Muted)),
      middle_(new QWidget), play_(new QAction(appIcon("play"), tr("Play This P&lan"), this)) {
    nothingChosen_->setAlignment(Qt::AlignCenter);
    layOutColumn(middle_, {{nothingChosen_, 1}}, {noMargins, 0});
    addPane(list_, 170, 0);
    addPane(middle_, 1020, 1);
    setFocusProxy(list_);
    play_->setIconText(tr("Play"));
    play_->setShortcut(Qt::Key_F7);
    play_->setEnabled(false);
    connect(list_, &EntityList::chosen, this, &PlansScreen::refresh);
    connect(play_, &QAction::triggered, this, [this] {
        commitPendingEdit(window());
        emit playRequested({.depth = shownDepth()});
    });
}

void PlansScreen::makeWorkArea() {
    canvas_ = new PlanCanvas(context().document);
    message_ = new NoteLabel;
    message_->setObjectName("planMessage");
    message_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    caption_ = sentenceLabel("planCaption", TextRole::Muted);
    floors_ = new PlanFloors;
    auto* views = new QSplitter(Qt::Vertical);
    for (const auto& [first, second] :
         {std::pair<QWidget*, QWidget*>{canvas_, message_}, {floors_, caption_}}) {
        auto* pane = new QWidget;
        second->setContentsMargins(8, 0, 8, 2);
        layOutColumn(pane, {{first, 1}, second}, {noMargins, 3});
        views->addWidget(pane);
    }
    views->setChildrenCollapsible(false);
    views->setSizes({350, 220});
    workArea_ = new QWidget;
    layOutColumn(workArea_, {makeToolBar(), {newRow({{views, 1}, makeSides()}, {.spacing = 0}), 1}},
                 {noMargins, 0});
    addParts(static_cast<QBoxLayout*>(middle_->layout()), {{workArea_, 1}});
    connect(canvas_, &PlanCanvas::selectionChanged, this, &PlansScreen::showSelection);
    connect(canvas_, &PlanCanvas::refused, this,
            [this](const QString& reason) { message_->say(reason, TextRole::Warning); });
    connect(canvas_, &PlanCanvas::droppedOn, this,
            [this](const Path& part) { canvas_->drop(part, Path(palette_->current())); });
    connect(palette_, &Palette::chosen, this,
            [this] { canvas_->drop(Path(canvas_->selected()), Path(palette_->current())); });
}

QToolBar* PlansScreen::makeToolBar() {
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    const auto offer = [&](QAction* action, const QKeySequence& keys, const QString& tip) {
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(tr("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText)));
        canvas_->addAction(action);
        QToolButton* button = actionButton(action, Qt::ToolButtonTextBesideIcon);
        bar->addWidget(button);
        offerInMenu(button, action->text());
        return action;
    };
    const auto made = [this](const char* icon, const QString& text) {
        return new QAction(appIcon(icon), text, this);
    };
    connect(offer(made("add", tr("Add room")), Qt::Key_Insert,
                  tr("Add a room, joined to the selected one")),
            &QAction::triggered, canvas_, &PlanCanvas::addRoomBeside);
    join_ =
        offer(made("route", tr("Join to…")), Qt::Key_J, tr("Add a passage from the selected room"));
    rename_ =
        offer(made("rename", tr("Rename…")), Qt::Key_F2, tr("Give what is selected another id"));
    delete_ = offer(made("delete", tr("Delete")), Qt::Key_Delete, tr("Delete what is selected"));
    QAction* tidy = offer(made("fit", tr("Tidy")), Qt::Key_T,
                          tr("Draw the rooms where they lie on the first floor below"));
    connect(join_, &QAction::triggered, this, &PlansScreen::askWhichRoomToJoin);
    connect(rename_, &QAction::triggered, this, &PlansScreen::rename);
    connect(delete_, &QAction::triggered, this,
            [this] { deleteEntry(context().document, selectedPath()); });
    connect(tidy, &QAction::triggered, this,
            [this] { canvas_->arrangeLike(Layout(*floors_->firstLayout())); });
    connect(floors_, &PlanFloors::floorsChanged, tidy,
            [this, tidy] { tidy->setEnabled(floors_->firstLayout() != nullptr); });
    tidy->setEnabled(false);
    bar->addSeparator();
    bar->addWidget((new ZoneMenu(
                        context().document,
                        [this] {
                            return Path{"plans", list_->current()};
                        },
                        this))
                       ->makeButton());
    bar->addWidget(actionButton(play_, Qt::ToolButtonTextBesideIcon));
    return bar;
}

QTabWidget* PlansScreen::makeSides() {
    palette_ = new Palette;
    palette_->allowDrags();
    palette_->setTiles("<>    abcdefABCDEF", {});
    forms_ = new QStackedWidget;
    for (const Path& record :
         {Path{"plans", ""}, Path{"plans", "", "rooms", ""}, Path{"plans", "", "passages", ""}}) {
        forms_->addWidget(formOf(context(), record));
    }
    sides_ = new QTabWidget;
    sides_->setDocumentMode(true);
    sides_->addTab(palette_, tr("Palette"));
    sides_->addTab(forms_, tr("Properties"));
    sides_->setFixedWidth(std::max(300, forms_->minimumSizeHint().width()));
    return sides_;
}

Path PlansScreen::selectedPath() const {
    const Path plan{"plans", list_->current()};
    return canvas_->selected().empty() ? plan
                                       : plan / canvas_->selected()[0] / canvas_->selected()[1];
}

int PlansScreen::shownDepth() const {
    const std::vector<int> depths = depthsWithPlan(*context().document.rules(), list_->current());
    const int depth = context().viewpoint.depth();
    return depths.empty() || std::ranges::count(depths, depth) > 0 ? depth : depths.front();
}

void PlansScreen::refreshPanes() {
    list_->refresh();
    const bool exists = context().document.project().plans.find(list_->current()) != nullptr;
    const bool isUsed =
        exists && !depthsWithPlan(*context().document.rules(), list_->current()).empty();
    nothingChosen_->setVisible(!exists);
    play_->setEnabled(isUsed && isVisible());
    play_->setToolTip(isUsed ? tr("Start at a depth that has this plan (F7)")
                             : tr("Add it to a zone first"));
    if (exists && workArea_ == nullptr) {
        makeWorkArea();
    }
    if (workArea_ != nullptr) {
        workArea_->setVisible(exists);
        canvas_->showPlan(list_->current());
    }
    if (exists) {
        refreshPalette();
        refreshFloors();
        showSelection();
    }
}

void PlansScreen::hideEvent(QHideEvent* event) {
    play_->setEnabled(false);
    Screen::hideEvent(event);
}

void PlansScreen::refreshPalette() {
    const Project& project = context().document.project();
    const std::tuple entities{project.levels,  project.objects,    project.tables,
                              project.enemies, project.encounters, project.items};
    if (std::exchange(listed_, entities) == entities) {
        return;
    }
    PaletteSection vaults = PaletteSection::of(project, "levels");
    vaults.heading = tr("Vaults");
    std::erase_if(vaults.entries, [&](const PaletteEntry& entry) {
        return project.levels.find(entry.path[1])->kind != LevelKind::Vault;
    });
    palette_->setSections(
        {vaults, PaletteSection::of(project, "objects"), PaletteSection::of(project, "tables"),
         PaletteSection::of(project, "enemies"), PaletteSection::of(project, "encounters"),
         PaletteSection::of(project, "items")});
}

void PlansScreen::refreshFloors() {
    const std::shared_ptr<const Ruleset>& own = context().document.rules();
    const int depth = shownDepth();
    if (const std::tuple wanted{own, list_->current(), depth, context().viewpoint.seed()};
        std::exchange(shown_, wanted) == wanted) {
        return;
    }
    const auto rules = compile(withOnlyPlan(*own, list_->current(), depth), own.get());
    if (const Problems errors = floorErrors(*rules, depth); !errors.empty()) {
        const bool isOwn = errors.front().path.startsWith({"plans", list_->current()});
        floors_->showNotice(isOwn ? tr("Floors show here once the plan can be built.")
                                  : placeName(rules->project, errors.front().path) + '\n' +
                                        problemMessage(errors.front()));
        caption_->clear();
        return;
    }
    floors_->showFloors(rules, depth, context().viewpoint.seed());
    const ZoneRules& zone = rules->zones[rules->atDepth(depth)->zone];
    caption_->setText((depthsWithPlan(*own, list_->current()).empty()
                           ? tr("No zone has it yet. This is how it would look in %1 at depth %2, "
                                "on %3 × %4 cells.")
                           : tr("In %1 at depth %2, on %3 × %4 cells. Ctrl+R takes other seeds."))
                          .arg(displayName(zone), QString::number(depth),
                               QString::number(zone.design->width.at(depth)),
                               QString::number(zone.design->height.at(depth))));
}

void PlansScreen::showSelection() {
    const Path path = selectedPath();
    if (!context().document.node(path)) {
        return;
    }
    const bool isRoom = path.size() > 2 && path[2] == "rooms";
    forms_->setCurrentIndex(path.size() == 2 ? 0 : isRoom ? 1 : 2);
    static_cast<Form*>(forms_->currentWidget())->record().showPath(path);
    sides_->setTabText(1, path.size() == 2 ? tr("Properties")
                                           : withoutMnemonics(translated(fieldAt(path)->label) +
                                                              ' ' + toQt(path.back())));
    join_->setEnabled(isRoom);
    rename_->setEnabled(path.size() > 2);
    delete_->setEnabled(path.size() > 2);
    floors_->highlight(canvas_->selected());
    showProblem();
}

void PlansScreen::showProblem() {
    const Document& document = context().document;
    Problems problems = document.problemsIn(selectedPath());
    problems = problems.empty() ? document.problemsIn({"plans", list_->current()}) : problems;
    std::erase_if(problems, [](const Problem& problem) { return problem.path.size() < 3; });
    if (problems.empty()) {
        message_->say(
            tr("Double-click to add a room. Drag from a room's dot to join it to another, or to a "
               "new one. Drag keys, locks and the rest from the palette."),
            TextRole::Muted);
        return;
    }
    const Problem& first = problems.front();
    const QString message = problemMessage(first);
    message_->say(first.path.size() > 3 ? tr("%1: %2").arg(toQt(first.path[3]), message) : message,
                  textRoleOf(first));
}

void PlansScreen::askWhichRoomToJoin() {
    const std::string from = canvas_->selected()[1];
    QMenu rooms(this);
    for (const auto& [id, room] : canvas_->picture().plan().rooms) {
        rooms
            .addAction(withoutMnemonics(toQt(id)), this,
                       [this, from, to = id] { canvas_->join(from, to); })
            ->setEnabled(id != from);
    }
    rooms.exec(canvas_->mapToGlobal(canvas_->picture().boxOf(from).bottomRight().toPoint()));
}

void PlansScreen::rename() {
    commitPendingEdit(window());
    Document& document = context().document;
    const Path path = selectedPath();
    IdDialog dialog(
        document.project(), path, tr("Rename %1").arg(translated(fieldAt(path)->label)),
        tr("Rooms are laid out in the order of their ids, so renaming may change a seed's floor."),
        this);
    if (dialog.exec() == QDialog::Accepted && dialog.id() != path.back()) {
        renameEntry(document, path, dialog.id());
        reveal(path.parent() / dialog.id());
    }
}

void PlansScreen::reveal(const Path& place) {
    list_->setCurrent(place.size() > 1 ? place[1] : list_->current());
    refresh();
    if (place.size() < 2 || place[1] != list_->current() || workArea_ == nullptr) {
        list_->setFocus();
        return;
    }
    const bool isPart = place.size() > 3 && context().document.node(place.prefix(4)) &&
                        (place[2] == "rooms" || place[2] == "passages");
    canvas_->select(isPart             ? Path{place[2], place[3]}
                    : place.size() > 2 ? Path()
                                       : Path(canvas_->selected()));
    canvas_->setFocus();
    if (place.size() > selectedPath().size() && place.back() != "rooms") {
        sides_->setCurrentWidget(forms_);
        static_cast<Form*>(forms_->currentWidget())->reveal(place);
    }
}

} // namespace frostline
