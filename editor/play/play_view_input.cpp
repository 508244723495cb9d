// PlayView's keys, and the screens and settings that they reach.

#include "editor/play/battle/battle_stage.h"
#include "editor/play/dungeon/aim.h"
#include "editor/play/dungeon/dungeon_stage.h"
#include "editor/play/panel/menu_screen.h"
#include "editor/play/panel/message_log.h"
#include "editor/play/panel/report_dialog.h"
#include "editor/play/panel/side_panel.h"
#include "editor/play/panel/test_bar.h"
#include "editor/play/play_session.h"
#include "editor/play/play_view.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>

namespace frostline {
namespace {

KeyList generalKeys(bool offersTools) {
    KeyList keys{{"I", PlayView::tr("Your pack, deck and statuses")},
                 {PlayView::tr("? and F1"), PlayView::tr("The keys and the rules")},
                 {PlayView::tr("Shift+A"), PlayView::tr("Animation: normal, fast or off")},
                 {PlayView::tr("Shift+PgUp, PgDn"), PlayView::tr("Scroll the log")},
                 {"F8", PlayView::tr("Save a bug report")},
                 {PlayView::tr("Shift+Q"), PlayView::tr("Stop playing")}};
    if (offersTools) {
        keys.append({PlayView::tr("Shift+C"), PlayView::tr("Cheats")});
        keys += TestBar::keys();
    }
    return keys;
}

bool isGameKey(const QKeyEvent& key) {
    if (key.modifiers().testFlag(Qt::AltModifier)) {
        return key.key() >= Qt::Key_Left && key.key() <= Qt::Key_PageDown;
    }
    if (key.key() >= Qt::Key_F1 && key.key() <= Qt::Key_F12) {
        return key.key() <= Qt::Key_F4 && key.keyCombination() != (Qt::SHIFT | Qt::Key_F1);
    }
    return !key.modifiers().testFlag(Qt::ControlModifier);
}

std::map<std::string, std::string> displayOf(const QWidget& window, AnimationSpeed speed) {
    const bool isDark = QApplication::palette().window().color().lightnessF() < 0.5F;
    return {{"window_size", std::to_string(window.width()) + "x" + std::to_string(window.height())},
            {"scale", QString::number(window.devicePixelRatio()).toStdString()},
            {"animation", speedKey(speed).toStdString()},
            {"theme", isDark ? "dark" : "light"},
            {"language", QLocale().language() == QLocale::Japanese ? "ja" : "en"}};
}

} // namespace

void PlayView::connectOverlays() {
    connect(panel_, &SidePanel::helpRequested, this, [this] { showHelp(HelpScreen::Topic::Keys); });
    connect(help_, &HelpScreen::hintsChosen, battle_, &BattleStage::restartHints);
    connect(panel_, &SidePanel::packRequested, this, &PlayView::showPack);
    connect(panel_, &SidePanel::cheatsRequested, this, &PlayView::showCheats);
    connect(pack_, &MenuScreen::chosen, this,
            [this](const Command& command) { use(std::get<UseItem>(command)); });
    connect(cheats_, &MenuScreen::chosen, session_.get(), &PlaySession::submit);
    for (const Overlay* overlay : findChildren<Overlay*>()) {
        connect(overlay, &Overlay::dismissed, this, [this] {
            ignoresHeldKey_ = true;
            if (isAncestorOf(window()->focusWidget())) {
                setFocus();
            }
        });
    }
}

void PlayView::setInEditor(bool isInEditor) {
    isInEditor_ = isInEditor;
    showToolsAndKeys();
}

bool PlayView::offersTools() const {
    return isInEditor_ && (run() == nullptr || run()->isTest());
}

void PlayView::showToolsAndKeys() {
    cheats_->dismiss();
    panel_->setCheatsAllowed(offersTools());
    bar_->setVisible(offersTools());
    dungeon_->setOpensDefinitions(offersTools());
    battle_->setOpensDefinitions(offersTools());
    help_->setKeys(DungeonStage::keys(), BattleStage::keys(), generalKeys(offersTools()));
}

void PlayView::useSpeed(AnimationSpeed speed) {
    session_->player().setSpeed(speed);
    panel_->showSpeed(speed);
}

AnimationSpeed PlayView::animationSpeed() const {
    return session_->player().speed();
}

void PlayView::setAnimationSpeed(AnimationSpeed speed) {
    useSpeed(speed);
    rememberSpeed(speed);
}

void PlayView::cycleAnimationSpeed() {
    setAnimationSpeed(speedAfter(animationSpeed()));
}

void PlayView::reportBug() {
    if (run() == nullptr) {
        return;
    }
    session_->stopAll();
    auto* dialog = new ReportDialog(run()->replay(), window()->grab(),
                                    displayOf(*window(), animationSpeed()), window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ReportDialog::saved, this, [this](const QString& path) {
        panel_->log().addNotice(tr("The bug report is in %1").arg(path));
    });
    dialog->open();
}

void PlayView::showHelp(HelpScreen::Topic topic) {
    session_->dropInput();
    pack_->dismiss();
    cheats_->dismiss();
    if (help_->isHidden() && game() != nullptr) {
        help_->setRules(game()->rules());
    }
    help_->toggle(topic);
}

void PlayView::showPack() {
    if (makesWayFor(*pack_)) {
        pack_->offer(belongingsIn(*game()), *game());
    }
}

void PlayView::showCheats() {
    if (offersTools() && makesWayFor(*cheats_)) {
        cheats_->offer(cheatsIn(*game()), *game());
    }
}

bool PlayView::makesWayFor(const MenuScreen& screen) {
    const bool wasHidden = screen.isHidden();
    session_->stopAll();
    clearStage();
    return wasHidden && game() != nullptr && !game()->state().isOver();
}

void PlayView::clearStage() {
    help_->dismiss();
    pack_->dismiss();
    cheats_->dismiss();
    dungeon_->stopAiming();
}

void PlayView::use(const UseItem& use) {
    if (game()->state().battle) {
        session_->submit(UseItem{use.item, battle_->target()});
    } else if (Aim::with(*game(), use.item)) {
        dungeon_->aim(use.item);
    } else {
        session_->submit(use);
    }
}

void PlayView::throwAmmunition() {
    clearStage();
    if (!game()->state().battle) {
        dungeon_->aimAmmunition();
    } else if (const auto ammunition = firstAmmunition(*game())) {
        use({*ammunition});
    } else {
        battle_->showNotice(tr("You have nothing to throw."));
    }
}

/// The game's keys are the game's, whatever they mean in the editor round it.
bool PlayView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isGameKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

void PlayView::showEvent(QShowEvent*) {
    report_->setEnabled(true);
}

void PlayView::hideEvent(QHideEvent*) {
    report_->setEnabled(false);
    session_->stopAll();
}

bool PlayView::eventFilter(QObject*, QEvent* event) {
    return event->type() == QEvent::KeyPress && takesKey(*static_cast<QKeyEvent*>(event));
}

bool PlayView::takesKey(const QKeyEvent& key) {
    if (offersTools() && bar_->press(key.keyCombination())) {
        return true;
    }
    if (key.key() == Qt::Key_Escape) {
        session_->setBotPlaying(false);
    }
    if (key.isAutoRepeat() && (ignoresHeldKey_ || isBusy())) {
        return true;
    }
    ignoresHeldKey_ = false;
    const QKeyCombination pressed = key.keyCombination();
    if (key.key() == Qt::Key_Question) {
        showHelp(HelpScreen::Topic::Keys);
    } else if (key.key() == Qt::Key_F1) {
        showHelp(HelpScreen::Topic::Rules);
    } else if (pressed == pack_->ownKey()) {
        showPack();
    } else if (pressed == cheats_->ownKey()) {
        showCheats();
    } else if (pressed == (Qt::SHIFT | Qt::Key_A)) {
        cycleAnimationSpeed();
    } else if (pressed == (Qt::SHIFT | Qt::Key_Q)) {
        emit stopRequested();
    } else if (pressed == (Qt::SHIFT | Qt::Key_PageUp)) {
        panel_->log().pageUp();
    } else if (pressed == (Qt::SHIFT | Qt::Key_PageDown)) {
        panel_->log().pageDown();
    } else {
        return false;
    }
    return true;
}

} // namespace frostline
