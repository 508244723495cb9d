// Qt's own libraries are not built with TSan, which therefore cannot see that handing a task to a
// thread pool comes before running it, or that a future's result is destroyed by its last owner.
// Under the tsan preset the linker sends those calls here, where TSan is told of these two orders.
// This file itself is not instrumented.

#include <QFutureInterface>
#include <QThreadPool>

void tsanAcquire(void* token) asm("__tsan_acquire");
void tsanRelease(void* token) asm("__tsan_release");
void startInQt(QThreadPool* pool, QRunnable* task,
               int priority) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void startTask(QThreadPool* pool, QRunnable* task,
               int priority) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
void startFunction(QThreadPool* pool, std::function<void()> function,
                   int priority) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");

bool letGoInQt(QFutureInterfaceBase* future) asm("__real__ZNK20QFutureInterfaceBase6derefTEv");
bool letGo(QFutureInterfaceBase* future) asm("__wrap__ZNK20QFutureInterfaceBase6derefTEv");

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

bool letGo(QFutureInterfaceBase* future) {
    void* results = &future->resultStoreBase();
    tsanRelease(results);
    const bool hasOtherOwners = letGoInQt(future);
    if (!hasOtherOwners) {
        tsanAcquire(results);
    }
    return hasOtherOwners;
}
