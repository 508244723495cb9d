#include "editor/screens/levels/levels_screen.h"

#include "core/content/references.h"
#include "editor/document/entry_edits.h"
#include "editor/forms/controls.h"
#include "editor/forms/entry_dialogs.h"
#include "editor/forms/form.h"
#include "editor/screens/common/entity_list.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/zone_menu.h"
#include "editor/screens/levels/level_actions.h"
#include "editor/screens/levels/level_files.h"
#include "editor/screens/levels/level_palette.h"
#include "editor/screens/levels/level_status.h"
#include "editor/screens/levels/variation_sheet.h"
#include "editor/screens/levels/vault_preview.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"

#include <QGridLayout>
#include <QMenu>
#include <QTabWidget>
#include <QToolBar>
#include <QToolButton>

namespace frostline {
namespace {

constexpr int listWidth = 190;
constexpr int workWidth = 1000;
constexpr int sideWidth = 268;

QString levelSummary(const Project& project, const std::string& id) {
    const Level& level = *project.levels.find(id);
    const Rect bounds = boundsOf(level);
    return labelText(level.kind) + QString(" · %1 × %2").arg(bounds.width()).arg(bounds.height());
}

int levelRank(const Project& project, const std::string& id) {
    return static_cast<int>(project.levels.find(id)->kind);
}

bool isPainted(const std::string& key) {
    const Field* field = fieldAt({"levels", "", key});
    return key == "rows" || (field != nullptr && field->isPainted);
}

Form* makeForm(const EditorContext& context) {
    const Field& level = fieldAt({"levels"})->entry();
    std::vector<std::string> keys = level.memberKeys();
    std::erase_if(keys, isPainted);
    return new Form(context, level, keys, 1);
}

/// The depth at which a zone has the level, if one does.
std::optional<int> depthOf(const Project& project, const std::string& id) {
    for (const auto& [zoneId, zone] : project.zones) {
        const std::shared_ptr<const int> depth = zone->levels.find(id);
        if (depth && *depth >= zone->firstDepth && *depth <= zone->lastDepth) {
            return *depth;
        }
    }
    return std::nullopt;
}

} // namespace

LevelsScreen::LevelsScreen(const EditorContext& context)
    : Screen(context, {{"levels"}}), draft_(new LevelDraft(context.document, this)),
      list_(new EntityList(context.document, "levels", {levelSummary, levelRank})),
      canvas_(new LevelCanvas(*draft_)), palette_(new LevelPalette(*draft_)),
      status_(new LevelStatus(*draft_, *canvas_)),
      actions_(new LevelActions(*draft_, *canvas_, this, palette_)), form_(makeForm(context)),
      variations_(new VariationSheet(context, *draft_)), vaultPreview_(new VaultPreview(context)),
      zones_(new ZoneMenu(
          context.document,
          [this] {
              return Path{"levels", draft_->id()};
          },
          this)),
      views_(new QTabWidget), sides_(new QTabWidget),
      nothingChosen_(
          textLabel(tr("There is no level yet. Add one with the + button above the list."),
                    TextRole::Muted)) {
    makePlayAction();
    makeFileActions();
    addPane(list_, listWidth, 0);
    addPane(makeWorkArea(), workWidth, 1);
    setFocusProxy(canvas_);
    enableActions(false);
    connect(list_, &EntityList::chosen, this, &LevelsScreen::refresh);
    // While cells are selected, Delete must mean them, and not the whole level in the list.
    connect(list_, &EntityList::clicked, this, [this] {
        if (!draft_->selection().empty() || draft_->chosenCell()) {
            canvas_->setFocus();
        }
    });
    connect(canvas_, &LevelCanvas::toolChanged, this,
            [this] { views_->setCurrentWidget(canvas_); });
    connect(palette_, &LevelPalette::chosen, canvas_, qOverload<>(&QWidget::setFocus));
    connect(canvas_, &LevelCanvas::menuRequested, this, &LevelsScreen::showCellMenu);
    connect(&context.document, &Document::replaced, this, [this] { draft_->follow({}); });
}

void LevelsScreen::makePlayAction() {
    play_ = new QAction(appIcon("play"), tr("Play from &Here"), this);
    play_->setIconText(tr("Play from here"));
    play_->setShortcut(Qt::Key_F7);
    play_->setToolTip(tr("Play this level from the cursor, the chosen cell or its start (F7)"));
    connect(play_, &QAction::triggered, this, &LevelsScreen::playFromHere);
}

void LevelsScreen::askForNewVault() {
    commitPendingEdit(window());
    Document& document = context().document;
    IdDialog dialog(document.project(),
                    {"levels", unusedId(document.project(), {"levels"}, "vault")}, tr("New Vault"),
                    tr("A vault is a set piece that a zone stamps into its generated floors."),
                    this);
    if (dialog.exec() == QDialog::Accepted) {
        addVault(document, dialog.id());
        reveal({"levels", dialog.id()});
    }
}

void LevelsScreen::makeFileActions() {
    newVault_ = new QAction(appIcon("add"), tr("&New Vault…"), this);
    newVault_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
    connect(newVault_, &QAction::triggered, this, &LevelsScreen::askForNewVault);
    files_ = new LevelFiles(context().document, this);
    import_ = new QAction(appIcon("import"), tr("&Import…"), this);
    import_->setShortcut(Qt::CTRL | Qt::Key_I);
    import_->setToolTip(tr("Import a Tiled map or a text level (Ctrl+I)"));
    export_ = new QAction(appIcon("export"), tr("&Export…"), this);
    export_->setShortcut(Qt::CTRL | Qt::Key_E);
    export_->setToolTip(tr("Export this level as a Tiled map or as text (Ctrl+E)"));
    connect(import_, &QAction::triggered, this, [this] {
        commitPendingEdit(window());
        files_->importLevel(std::string(draft_->id()));
    });
    connect(export_, &QAction::triggered, this, [this] {
        commitPendingEdit(window());
        files_->exportLevel(draft_->id());
    });
    connect(files_, &LevelFiles::imported, this, [this](const std::string& id) {
        reveal({"levels", id});
        canvas_->fit();
    });
}

QToolBar* LevelsScreen::makeToolBar() {
    auto* bar = new QToolBar;
    bar->setIconSize({18, 18});
    actions_->addTo(bar);
    bar->addActions({import_, export_});
    bar->addSeparator();
    bar->addWidget(actionButton(play_, Qt::ToolButtonTextBesideIcon));
    return bar;
}

QWidget* LevelsScreen::makeWorkArea() {
    views_->setDocumentMode(true);
    views_->addTab(canvas_, tr("Paint"));
    views_->addTab(vaultPreview_, tr("In floors"));
    views_->addTab(variations_, tr("Variations"));
    views_->setCornerWidget(zones_->makeButton());
    connect(zones_, &ZoneMenu::added, this, [this] {
        if (draft_->level().kind == LevelKind::Vault) {
            views_->setCurrentWidget(vaultPreview_);
        }
    });
    connect(views_, &QTabWidget::currentChanged, this, &LevelsScreen::refresh);
    sides_->setDocumentMode(true);
    sides_->addTab(palette_, tr("Palette"));
    sides_->addTab(form_, tr("Properties"));
    sides_->setFixedWidth(std::max(sideWidth, form_->minimumWidth()));
    nothingChosen_->setAlignment(Qt::AlignCenter);

    auto* area = new QWidget;
    auto* layout = new QGridLayout(area);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolBar(), 0, 0, 1, 2);
    layout->addWidget(views_, 1, 0);
    layout->addWidget(sides_, 1, 1);
    layout->addWidget(nothingChosen_, 1, 0, 1, 2);
    layout->addWidget(status_, 2, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    return area;
}

void LevelsScreen::fillMenu(QMenu* menu) const {
    actions_->addTo(menu);
    menu->addSeparator();
    menu->addActions({status_->fixAction(), play_});
    menu->addSeparator();
    menu->addActions({newVault_, zones_->menuAction(), import_, export_});
}

void LevelsScreen::importFile(const QString& fileName) {
    files_->importFrom(fileName, {});
}

void LevelsScreen::enableActions(bool isInView) {
    const bool hasLevel = isInView && draft_->exists();
    actions_->setEnabled(hasLevel);
    play_->setEnabled(hasLevel);
    import_->setEnabled(isInView);
    newVault_->setEnabled(isInView);
    export_->setEnabled(hasLevel);
    zones_->menuAction()->setEnabled(hasLevel);
    if (!hasLevel) {
        status_->fixAction()->setEnabled(false);
    }
}

void LevelsScreen::hideEvent(QHideEvent* event) {
    enableActions(false);
    Screen::hideEvent(event);
}

void LevelsScreen::refreshPanes() {
    list_->refresh();
    const bool isAnother = list_->current() != draft_->id();
    const Rect boundsBefore = boundsOf(draft_->stored());
    draft_->follow(list_->current());
    const bool exists = draft_->exists();
    for (QWidget* pane : std::initializer_list<QWidget*>{views_, sides_, status_}) {
        pane->setVisible(exists);
    }
    nothingChosen_->setVisible(!exists);
    enableActions(isVisible());
    if (exists) {
        palette_->refresh();
        form_->record().showPath({"levels", draft_->id()});
    }
    refreshViews();
    if (isAnother || boundsOf(draft_->stored()) != boundsBefore) {
        canvas_->fit();
    }
}

void LevelsScreen::refreshViews() {
    const bool isVault = draft_->level().kind == LevelKind::Vault;
    if (const int tab = views_->indexOf(vaultPreview_); views_->isTabVisible(tab) != isVault) {
        views_->setTabVisible(tab, isVault);
    }
    if (views_->currentWidget() == variations_ && draft_->exists()) {
        variations_->showLevel();
    } else if (!isVault) {
        views_->setCurrentWidget(canvas_);
    } else if (views_->currentWidget() == vaultPreview_) {
        vaultPreview_->showVault(draft_->id());
    }
}

void LevelsScreen::choose(const std::string& id) {
    list_->setCurrent(id);
    refresh();
}

void LevelsScreen::reveal(const Path& place) {
    choose(place.size() > 1 ? place[1] : list_->current());
    if (place.size() < 2 || place[1] != draft_->id()) {
        list_->setFocus();
    } else if (place.size() > 2 && !isPainted(place[2])) {
        sides_->setCurrentWidget(form_);
        form_->reveal(place);
    } else if (place.size() > 2 &&
               (place[2] == "groups" || (place.size() > 4 && place[4] == "chance"))) {
        views_->setCurrentWidget(variations_);
        variations_->form().reveal(place);
    } else {
        views_->setCurrentWidget(canvas_);
        canvas_->setFocus();
        const std::optional<Point> cell = place.size() > 3 ? parseCell(place[3]) : std::nullopt;
        if (cell && boundsOf(draft_->level()).contains(*cell)) {
            canvas_->goTo(*cell);
        }
    }
}

void LevelsScreen::showCellMenu(const QPoint& position) {
    status_->refresh();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(play_);
    const std::optional<Point> cell = canvas_->cellInHand();
    if (status_->fixAction()->isEnabled() && cell && draft_->problemAt(*cell)) {
        menu->addAction(status_->fixAction());
    }
    menu->addSeparator();
    menu->addActions(actions_->clipboardActions());
    menu->popup(position);
}

void LevelsScreen::playFromHere() {
    commitPendingEdit(window());
    if (const auto floor = vaultPreview_->shownFloor()) {
        context().viewpoint.set(floor->seed, floor->depth);
        emit playRequested({.depth = floor->depth});
        return;
    }
    const Document& document = context().document;
    const StartOptions options{
        .depth = depthOf(document.project(), draft_->id()).value_or(context().viewpoint.depth()),
        .level = draft_->id(),
        .cell = canvas_->cellInHand()};
    if (const Problems problems = optionProblems(*document.rules(), options); !problems.empty()) {
        emit draft_->refused(problemMessage(problems.front()));
    } else {
        emit playRequested(options);
    }
}

} // namespace frostline
