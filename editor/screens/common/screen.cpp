#include "editor/screens/common/screen.h"

#include "editor/forms/form.h"
#include "editor/screens/common/entity_list.h"
#include "widgets/layouts.h"

#include <QSettings>
#include <QSplitter>
#include <QTabBar>

namespace frostline {
namespace {

constexpr int previewWidth = 380;

int leastOf(const QWidget* pane) {
    return std::max(pane->minimumWidth(), pane->minimumSizeHint().width()) + 1;
}

} // namespace

Screen::Screen(const EditorContext& context, ScreenInfo info)
    : context_(context), info_(std::move(info)), panes_(new QSplitter) {
    panes_->setChildrenCollapsible(false);
    panes_->setHandleWidth(1);
    layOutColumn(this, {panes_}, {noMargins});

    const auto refreshIfInView = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    connect(&context.document, &Document::changed, this, refreshIfInView);
    connect(&context.viewpoint, &Viewpoint::changed, this, refreshIfInView);
}

bool Screen::showsPane(SidePane side) const {
    const QWidget* pane = sides_[index(side)].pane;
    // One that has yet to be shown for the first time counts as hidden too.
    return pane != nullptr &&
           !(pane->isHidden() && pane->testAttribute(Qt::WA_WState_ExplicitShowHide));
}

bool Screen::edits(const Path& place) const {
    return !place.empty() && std::ranges::count(info_.parts, place[0]) > 0;
}

void Screen::setPreview(QWidget* preview, std::function<void()> update) {
    auto* pane = new QWidget;
    layOutColumn(pane, {preview}, {QMargins(10, 8, 10, 8)});
    panes_->setStretchFactor(panes_->count() - 1, 0);
    pane->setMinimumWidth(std::max(pane->minimumSizeHint().width(), 200));
    addPane(pane, previewWidth, 1);
    sides_[index(SidePane::Preview)].pane = pane;
    updatePreview_ = std::move(update);
}

void Screen::addPane(QWidget* pane, int width, int stretch) {
    if (panes_->count() == 0 && stretch == 0) {
        sides_[index(SidePane::List)].pane = pane;
    }
    panes_->addWidget(pane);
    panes_->setStretchFactor(panes_->count() - 1, stretch);
    widths_ << width;
    panes_->setSizes(widths_);
}

void Screen::setFolded(SidePane side, bool isFolded) {
    sides_[index(side)].isFolded = isFolded;
    askedFor_ = isFolded ? std::nullopt : std::optional(side);
}

QWidget* Screen::mainPane() const {
    return panes_->widget(hasPane(SidePane::List) ? 1 : 0);
}

bool Screen::isIndispensable(SidePane side) const {
    const auto* list = qobject_cast<EntityList*>(sides_[index(side)].pane);
    return list != nullptr && list->current().empty();
}

int Screen::leastWidth() const {
    int least = mainPane() != nullptr ? leastOf(mainPane()) : 0;
    least += isIndispensable(SidePane::List) ? leastOf(panes_->widget(0)) : 0;
    for (int row = 1; row < layout()->count(); ++row) {
        least = std::max(least, layout()->itemAt(row)->minimumSize().width());
    }
    return least;
}

void Screen::fitInto(int width) {
    QWidget* main = mainPane();
    if (main == nullptr) {
        return;
    }
    int room = width - leastOf(main);
    const bool isPreviewFirst = askedFor_ == SidePane::Preview;
    for (const SidePane side : {isPreviewFirst ? SidePane::Preview : SidePane::List,
                                isPreviewFirst ? SidePane::List : SidePane::Preview}) {
        if (const auto& [pane, isFolded] = sides_[index(side)]; pane != nullptr) {
            const bool isShown = !isFolded && (leastOf(pane) <= room + 1 || askedFor_ == side ||
                                               isIndispensable(side));
            room -= isShown ? leastOf(pane) : 0;
            const bool comesBack = isShown && pane->isHidden();
            pane->setVisible(isShown);
            if (comesBack && side == SidePane::Preview && isVisible()) {
                updatePreview_();
            }
        }
    }
    panes_->setStretchFactor(panes_->indexOf(main), showsPane(SidePane::Preview) ? 0 : 1);
}

void Screen::remember(QSettings& settings) const {
    if (const auto* list = qobject_cast<EntityList*>(sides_[index(SidePane::List)].pane);
        list != nullptr && !list->current().empty()) {
        settings.setValue("selected", QString::fromStdString(list->current()));
    }
    settings.setValue("widths", panes_->saveState());
    settings.setValue("listFolded", sides_[index(SidePane::List)].isFolded);
    settings.setValue("previewFolded", sides_[index(SidePane::Preview)].isFolded);
    QVariantMap tabs;
    for (const QTabBar* bar : findChildren<QTabBar*>()) {
        tabs[bar->tabText(0)] = bar->currentIndex();
    }
    settings.setValue("tabs", tabs);
}

void Screen::restore(const QSettings& settings) {
    if (auto* list = qobject_cast<EntityList*>(sides_[index(SidePane::List)].pane)) {
        list->setCurrent(settings.value("selected").toString().toStdString());
    }
    panes_->restoreState(settings.value("widths").toByteArray());
    sides_[index(SidePane::List)].isFolded = settings.value("listFolded").toBool();
    sides_[index(SidePane::Preview)].isFolded = settings.value("previewFolded").toBool();
    const QVariantMap tabs = settings.value("tabs").toMap();
    for (QTabBar* bar : findChildren<QTabBar*>()) {
        if (const int tab = tabs.value(bar->tabText(0), -1).toInt();
            bar->isTabEnabled(tab) && bar->isTabVisible(tab)) {
            bar->setCurrentIndex(tab);
        }
    }
}

void Screen::refresh() {
    refreshPanes();
    if (updatePreview_ && showsPane(SidePane::Preview)) {
        updatePreview_();
    }
    emit refreshed();
}

void Screen::showEvent(QShowEvent* event) {
    refresh();
    QWidget::showEvent(event);
}

FormScreen::FormScreen(const EditorContext& context, const ScreenInfo& info)
    : Screen(context, info), form_(new Form(context, projectField(), info.parts, info.columns)) {
    addPane(form_, form_->comfortableWidth(), 1);
}

void FormScreen::reveal(const Path& place) {
    refresh();
    form_->reveal(place);
}

void FormScreen::refreshPanes() {
    form_->record().showPath({});
}

} // namespace frostline
