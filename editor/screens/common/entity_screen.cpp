#include "editor/screens/common/entity_screen.h"

#include "editor/forms/controls.h"
#include "editor/forms/form.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/zone_menu.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QAction>
#include <QTabWidget>
#include <QToolButton>

namespace frostline {
namespace {

constexpr int listWidth = 200;

int tabWith(const ScreenInfo& info, const std::string& key) {
    const auto found = std::ranges::find_if(
        info.tabs, [&](const auto& tab) { return std::ranges::count(tab.second, key) > 0; });
    return found != info.tabs.end() ? static_cast<int>(found - info.tabs.begin()) : 0;
}

} // namespace

Trial Trial::fight(const QString& menuText, const QString& buttonText) {
    return {"fight", menuText, buttonText,
            EntityScreen::tr(
                "The battle that the live figures play on the tool bar's seed and depth (F7)"),
            [](const Project&, const std::string& id) { return StartOptions{.enemies = {id}}; }};
}

EntityScreen::EntityScreen(const EditorContext& context, const ScreenInfo& info, Listing listing)
    : Screen(context, info),
      list_(new EntityList(context.document, info.parts.front(), std::move(listing))),
      tabs_(new QTabWidget), name_(textLabel({}, TextRole::Title)),
      id_(textLabel({}, TextRole::Muted)),
      nothingChosen_(textLabel(tr("There is nothing to edit yet. Add an entry with the + button "
                                  "above the list."),
                               TextRole::Muted)),
      header_(new QHBoxLayout) {
    makeForms(fieldAt({info.parts.front()})->entry());
    nothingChosen_->setAlignment(Qt::AlignCenter);
    nothingChosen_->setWordWrap(true);
    nothingChosen_->setMargin(24);
    name_->setMinimumSize(1, 28);
    id_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    header_->setContentsMargins(14, 8, 14, 0);
    header_->setSpacing(10);
    addParts(header_, {name_, {id_, 1}});

    auto* middle = new QWidget;
    layOutColumn(middle, {header_, {tabs_, 1}, {nothingChosen_, 1}}, {noMargins, 0});
    addPane(list_, listWidth, 0);
    addPane(middle, form().comfortableWidth(), 1);
    setFocusProxy(list_);
    connect(list_, &EntityList::chosen, this, &EntityScreen::refresh);
}

void EntityScreen::makeForms(const Field& entity) {
    auto tabs = info().tabs;
    tabs.resize(std::max<std::size_t>(tabs.size(), 1));
    tabs.front().second = entity.memberKeys();
    std::erase_if(tabs.front().second,
                  [this](const std::string& key) { return tabWith(info(), key) > 0; });
    for (const auto& [title, keys] : tabs) {
        tabs_->addTab(forms_.emplace_back(new Form(context(), entity, keys, info().columns)),
                      title);
    }
    tabs_->setDocumentMode(true);
    tabs_->setTabBarAutoHide(true);
    connect(tabs_, &QTabWidget::currentChanged, this, &EntityScreen::refresh);
}

void EntityScreen::offerTrial(Trial trial) {
    trial_ = std::move(trial);
    trialAction_ = new QAction(appIcon(trial_.icon), trial_.menuText, this);
    trialAction_->setIconText(trial_.buttonText);
    trialAction_->setShortcut(Qt::Key_F7);
    trialAction_->setEnabled(false);
    connect(trialAction_, &QAction::triggered, this, [this] {
        commitPendingEdit(window());
        emit playRequested(trialOptions());
    });
    QToolButton* button = captionedButton(trialAction_);
    header_->addWidget(button);
}

void EntityScreen::offerZones() {
    auto* menu = new ZoneMenu(
        context().document,
        [this] {
            return Path{info().parts.front(), current()};
        },
        this);
    header_->addWidget(zoneButton_ = menu->makeButton());
}

void EntityScreen::addToHeader(QWidget* widget) {
    header_->addWidget(widget);
}

StartOptions EntityScreen::trialOptions() const {
    StartOptions options = trial_.options(context().document.project(), current());
    options.depth = context().viewpoint.depth();
    return options;
}

void EntityScreen::refreshTrial(bool hasEntity) {
    if (trialAction_ == nullptr) {
        return;
    }
    const Problems problems =
        hasEntity ? optionProblems(*context().document.rules(), trialOptions()) : Problems();
    trialAction_->setEnabled(hasEntity && problems.empty() && isVisible());
    trialAction_->setToolTip(
        plainToolTip(problems.empty() ? trial_.toolTip : problemMessage(problems.front())));
}

void EntityScreen::hideEvent(QHideEvent* event) {
    refreshTrial(false);
    Screen::hideEvent(event);
}

void EntityScreen::choose(const std::string& id) {
    list_->setCurrent(id);
    refresh();
}

void EntityScreen::reveal(const Path& place) {
    choose(place.size() > 1 ? place[1] : current());
    if (place.size() > 2 && place[1] == current()) {
        tabs_->setCurrentIndex(tabWith(info(), place[2]));
        forms_[tabs_->currentIndex()]->reveal(place);
    } else {
        list_->setFocus();
    }
}

void EntityScreen::refreshPanes() {
    list_->refresh();
    const Path entity{info().parts.front(), current()};
    const bool exists = static_cast<bool>(context().document.node(entity));
    tabs_->setVisible(exists);
    nothingChosen_->setVisible(!exists);
    name_->setText(exists ? entryName(context().document.project(), entity) : QString());
    id_->setText(toQt(current()));
    refreshTrial(exists);
    if (zoneButton_ != nullptr) {
        zoneButton_->setEnabled(exists);
    }
    if (exists) {
        forms_[tabs_->currentIndex()]->record().showPath(entity);
    }
}

} // namespace frostline
