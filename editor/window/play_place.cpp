#include "editor/window/play_place.h"

#include "editor/play/play_mode.h"
#include "editor/window/game_window.h"
#include "widgets/layouts.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenu>
#include <QSettings>

namespace frostline {
namespace {

constexpr auto placementSetting = "play/placement";
constexpr auto shareSetting = "play/editorPercent";
/// The list of screens, and a form of two columns.
constexpr int formWidth = 635;
constexpr int leastGameWidth = 500;

} // namespace

PlayPlace::PlayPlace(QWidget* editor, PlayMode* play)
    : editor_(editor), play_(play), ownWindow_(new QWidget(this, Qt::Window)),
      placements_(new QActionGroup(this)),
      fill_(new QAction(tr("Fill the Window, or Share It"), this)),
      switch_(new QAction(tr("Between Game and Editor"), this)) {
    setChildrenCollapsible(false);
    setHandleWidth(3);
    addWidget(editor);
    addWidget(play);
    play->hide();
    layOutColumn(ownWindow_, {}, {noMargins});
    ownWindow_->setWindowTitle(tr("Test Run – Frostline"));
    ownWindow_->installEventFilter(this);
    giveUsualSize(*ownWindow_);

    for (const QString& text :
         {tr("Beside the Editor"), tr("Filling the Window"), tr("In a Window of Their Own")}) {
        const auto placement = static_cast<Placement>(placements_->actions().size());
        QAction* action = placements_->addAction(text);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, placement] { choose(placement); });
    }
    fill_->setShortcut(Qt::Key_F11);
    fill_->setToolTip(tr("Fill the window, or share it with the editor (F11)"));
    switch_->setShortcut(Qt::Key_F12);
    shareKeysOf({fill_, switch_});
    connect(fill_, &QAction::triggered, this, [this] {
        choose(placement_ == Placement::Beside ? Placement::Filling : Placement::Beside);
    });
    connect(switch_, &QAction::triggered, this, &PlayPlace::switchFocus);
    connect(this, &QSplitter::splitterMoved, this,
            [this](int position) { QSettings().setValue(shareSetting, 100 * position / width()); });
    hidePlay();
}

void PlayPlace::addActionsTo(QMenu* menu) {
    QMenu* places = menu->addMenu(tr("S&how Test Runs"));
    places->addActions(placements_->actions());
    places->addSeparator();
    places->addActions({fill_, switch_});
}

void PlayPlace::shareKeysOf(const QList<QAction*>& actions) {
    ownWindow_->addActions(actions);
}

void PlayPlace::showPlay(bool isTest) {
    showing_ = isTest ? Showing::Test : Showing::Other;
    isEditorInFront_ = false;
    arrange();
    play_->activateWindow();
}

void PlayPlace::hidePlay() {
    showing_ = Showing::Nothing;
    placement_ =
        static_cast<Placement>(std::clamp(QSettings().value(placementSetting).toInt(), 0, 2));
    arrange();
}

void PlayPlace::makeRoomForEditor() {
    if (showing_ == Showing::Test && placement_ != Placement::OwnWindow) {
        placement_ = Placement::Beside;
        isEditorInFront_ = true;
        arrange();
    }
    activateWindow();
}

void PlayPlace::choose(Placement placement) {
    placement_ = placement;
    isEditorInFront_ = false;
    QSettings().setValue(placementSetting, static_cast<int>(placement));
    arrange();
    if (isPlaying()) {
        focusPlay();
    }
}

void PlayPlace::arrange() {
    const Placement placement = showing_ == Showing::Test ? placement_ : Placement::Filling;
    const bool isCrowded = placement == Placement::Beside && !fitsBeside();
    const bool showsPlay = isPlaying() && !(isCrowded && isEditorInFront_);
    if (placement == Placement::OwnWindow) {
        ownWindow_->layout()->addWidget(play_);
    } else if (indexOf(play_) < 0) {
        addWidget(play_);
    }
    // The one that stays must be in view first, for the focus to have somewhere to go.
    if (showsPlay) {
        play_->show();
    }
    editor_->setVisible(!showsPlay || (placement != Placement::Filling && !isCrowded));
    play_->setVisible(showsPlay);
    ownWindow_->setVisible(placement == Placement::OwnWindow);
    if (placement == Placement::Beside && !isCrowded) {
        shareWidth();
    }
    placements_->actions().at(static_cast<int>(placement_))->setChecked(true);
    fill_->setEnabled(showing_ == Showing::Test);
    switch_->setEnabled(showing_ == Showing::Test);
    emit changed();
}

void PlayPlace::shareWidth() {
    const int usual = std::max(44, 100 * formWidth / std::max(width(), 1));
    const int percent = std::clamp(QSettings().value(shareSetting, usual).toInt(), 10, 90);
    const int share = std::max(width() * percent / 100, editorNeed_);
    setSizes({share, width() - handleWidth() - share});
}

bool PlayPlace::fitsBeside() const {
    return editorNeed_ + leastGameWidth <= width();
}

void PlayPlace::setEditorNeed(int width) {
    if (std::exchange(editorNeed_, width) != width && showing_ == Showing::Test &&
        placement_ == Placement::Beside) {
        isEditorInFront_ = isEditorInFront_ || editor_->isAncestorOf(QApplication::focusWidget());
        arrange();
    }
}

void PlayPlace::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    if (showing_ == Showing::Test && placement_ == Placement::Beside) {
        arrange();
    }
}

void PlayPlace::focusPlay() {
    if (std::exchange(isEditorInFront_, false) && !fitsBeside()) {
        arrange();
    }
    play_->activateWindow();
    play_->setFocus();
}

void PlayPlace::switchFocus() {
    if (!play_->isAncestorOf(QApplication::focusWidget())) {
        focusPlay();
        return;
    }
    makeRoomForEditor();
    QWidget* last = editor_->focusWidget();
    (last != nullptr && last->isVisible() ? last : editor_)->setFocus();
}

bool PlayPlace::eventFilter(QObject* watched, QEvent* event) {
    if (watched == ownWindow_ && event->type() == QEvent::Close) {
        emit closed();
    }
    return QSplitter::eventFilter(watched, event);
}

} // namespace frostline
