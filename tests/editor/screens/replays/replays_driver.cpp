#include "tests/editor/screens/replays/replays_driver.h"

#include "core/bots/bot.h"
#include "core/replay/recording.h"
#include "core/run/state_description.h"
#include "editor/files/files.h"
#include "editor/screens/common/task_bar.h"
#include "editor/screens/replays/replay_viewer.h"
#include "editor/screens/replays/replays_screen.h"
#include "editor/window/screen_stack.h"

#include <QLabel>
#include <QTest>

namespace frostline::test {
namespace {

Replay recordSample() {
    const Document sample(newProject(ProjectTemplate::Sample));
    const Start start = *Start::prepare(sample.rules(), {});
    EventLog log = EventLog::silent();
    Game game = *Game::begin(start, {7}, log);
    Recording recording(start, game);
    Bot bot(BotKind::Greedy, {7});
    while (!game.state().isOver() && (game.state().depth < 2 || game.state().battlesWon < 2)) {
        const Command command = bot.nextCommand(PlayerView(game));
        game.apply(command, log);
        recording.addCommand(command, game);
    }
    return recording.replay();
}

} // namespace

const Replay& sampleReplay() {
    static const Replay replay = recordSample();
    return replay;
}

ReplaysDriver::ReplaysDriver() {
    press(Qt::CTRL | Qt::Key_0);
}

QString ReplaysDriver::write(const QString& name, const std::string& bytes) const {
    const QFileInfo file(QDir(path()), name);
    if (!QDir().mkpath(file.path()) || writeFileAtomically(file.filePath(), bytes)) {
        qFatal("Cannot write %s.", qPrintable(name));
    }
    return file.filePath();
}

void ReplaysDriver::open(const std::string& bytes) {
    screen()->openFile(write("sent.frostrun", bytes));
    waitForWork();
}

void ReplaysDriver::open(const Replay& replay) {
    open(writeReplay(replay));
}

void ReplaysDriver::waitForWork() const {
    const QList<TaskBar*> tasks = screen()->findChildren<TaskBar*>();
    QTRY_VERIFY_WITH_TIMEOUT(std::ranges::none_of(tasks, &TaskBar::isBusy), 60'000);
    QCoreApplication::processEvents();
}

ReplaysScreen* ReplaysDriver::screen() const {
    return window.findChild<ScreenStack*>()->replaysScreen();
}

const Playhead& ReplaysDriver::playhead() const {
    return window.findChild<ReplayViewer*>()->playhead();
}

bool ReplaysDriver::shows(int position, const Replay& replay) const {
    return playhead().position() == position &&
           stateHash(playhead().game()) == replay.hashAt(position);
}

QString ReplaysDriver::said(const QString& name) const {
    const auto* label = screen()->findChild<QLabel*>(name);
    return label->isVisible() ? label->text() : QString();
}

} // namespace frostline::test
