#include "editor/window/game_window.h"

#include "core/analysis/floor_survey.h"
#include "editor/play/play_view.h"
#include "editor/text/core_text.h"

#include <QBoxLayout>
#include <QScreen>
#include <QShortcut>

namespace frostline {

GameWindow::GameWindow() : view_(new PlayView) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view_);
    view_->setCheatsAllowed(false);
    connect(view_, &PlayView::stopRequested, this, &QWidget::close);
    connect(new QShortcut(Qt::Key_F11, this), &QShortcut::activated, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    giveUsualSize(*this);
}

std::optional<Problem> GameWindow::start(const Start& start, Seed seed) {
    if (const Problems failures = floorFailures(start.rules(), seed, start.options().depth);
        !failures.empty()) {
        return failures.front();
    }
    if (auto problem = view_->start(start, seed)) {
        return problem;
    }
    QString name = localised(start.rules().project.name).simplified();
    setWindowTitle(name.isEmpty() ? tr("Untitled") : name.replace("[*]", "[*][*]"));
    view_->setFocus();
    return std::nullopt;
}

void giveUsualSize(QWidget& window) {
    // The frame's real size is not known until the window has been shown.
    constexpr QSize frame(8, 40);
    window.resize(QSize(1280, 720).boundedTo(window.screen()->availableSize() - frame));
}

} // namespace frostline
