// Qt's own libraries are not built with TSan, which therefore cannot see that handing a task to a
// thread pool comes before running it. Under the tsan preset the linker sends those calls here,
// where TSan is told of that order and of no other. This file itself is not instrumented.

#include <QThreadPool>

void tsanAcquire(void* token) asm("__tsan_acquire");
void tsanRelease(void* token) asm("__tsan_release");
void startInQt(QThreadPool* pool, QRunnable* task,
               int priority) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void startTask(QThreadPool* pool, QRunnable* task,
               int priority) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
void startFunction(QThreadPool* pool, std::function<void()> function,
                   int priority) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");

namespace {

class HandedOver final : public QRunnable {
public:
    explicit HandedOver(QRunnable* task)
        : task_(task), owned_(task->autoDelete() ? task : nullptr) {}

    void run() override {
        tsanAcquire(this);
        task_->run();
    }

private:
    QRunnable* task_;
    std::unique_ptr<QRunnable> owned_;
};

} // namespace

void startTask(QThreadPool* pool, QRunnable* task, int priority) {
    auto* handedOver = new HandedOver(task);
    tsanRelease(handedOver);
    startInQt(pool, handedOver, priority);
}

void startFunction(QThreadPool* pool, std::function<void()> function, int priority) {
    startTask(pool, QRunnable::create(std::move(function)), priority);
}
