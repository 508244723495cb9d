#include "editor/window/game_window.h"

#include "editor/play/play_mode.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"

#include <QScreen>
#include <QShortcut>

namespace frostline {

GameWindow::GameWindow() : mode_(new PlayMode(PlayMode::Host::Game)) {
    layOutColumn(this, {mode_}, {noMargins});
    connect(mode_, &PlayMode::leaveRequested, this, &QWidget::close);
    connect(new QShortcut(Qt::Key_F11, this), &QShortcut::activated, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    giveUsualSize(*this);
}

void GameWindow::showTitle(const std::shared_ptr<const Ruleset>& rules, const QString& fileName) {
    nameAfter(rules->project);
    mode_->showTitle(rules, fileName);
}

std::optional<Problem> GameWindow::start(const Start& start, Seed seed) {
    const Problems problems = mode_->startTest(start.sharedRules(), start.options(), seed);
    if (!problems.empty()) {
        return problems.front();
    }
    nameAfter(start.rules().project);
    return std::nullopt;
}

void GameWindow::nameAfter(const Project& project) {
    QString name = localised(project.name).simplified();
    setWindowTitle(name.isEmpty() ? tr("Untitled") : name.replace("[*]", "[*][*]"));
}

void GameWindow::closeEvent(QCloseEvent*) {
    mode_->suspend();
}

void giveUsualSize(QWidget& window) {
    // The frame's real size is not known until the window has been shown.
    constexpr QSize frame(8, 40);
    window.resize(QSize(1280, 720).boundedTo(window.screen()->availableSize() - frame));
}

} // namespace frostline
