#include "editor/pages/task_bar.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QtConcurrentRun>

namespace frostline {
namespace {

constexpr int wholeProgress = 1000;

void runWork(QPromise<TaskBar::Finish>& promise, const TaskBar::Work& work) {
    promise.setProgressRange(0, wholeProgress);
    promise.addResult(work(TaskBar::Progress(promise)));
}

} // namespace

PositionWatcher TaskBar::Progress::operator()(int length) const {
    return [report = through(length)](const Game& game) { return report(game.state().commands); };
}

std::function<bool(std::uint64_t)> TaskBar::Progress::through(std::uint64_t count) const {
    return [&promise = promise_, whole = std::max<std::uint64_t>(count, 1)](std::uint64_t done) {
        promise.setProgressValue(static_cast<int>(done * wholeProgress / whole));
        return !promise.isCanceled();
    };
}

TaskBar::TaskBar() : bar_(new QProgressBar) {
    bar_->setRange(0, wholeProgress);
    auto* button = new QPushButton(tr("Cancel"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar_, 1);
    layout->addWidget(button);
    connect(button, &QPushButton::clicked, this, [this] {
        cancel();
        emit cancelled();
    });
    hide();
}

TaskBar::~TaskBar() {
    if (watcher_ != nullptr) {
        watcher_->cancel();
    }
}

void TaskBar::start(const QString& caption, Work work) {
    cancel();
    bar_->setFormat(caption);
    bar_->setValue(0);
    show();
    watcher_ = new QFutureWatcher<Finish>(this);
    connect(watcher_, &QFutureWatcherBase::progressValueChanged, bar_, &QProgressBar::setValue);
    connect(watcher_, &QFutureWatcherBase::finished, this, [this] {
        const Finish finish = watcher_->result();
        cancel();
        finish();
    });
    watcher_->setFuture(QtConcurrent::run(runWork, std::move(work)));
}

void TaskBar::cancel() {
    if (watcher_ != nullptr) {
        watcher_->disconnect();
        watcher_->cancel();
        std::exchange(watcher_, nullptr)->deleteLater();
    }
    hide();
}

} // namespace frostline
