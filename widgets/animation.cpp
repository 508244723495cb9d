#include "widgets/animation.h"

#include <QVariantAnimation>

namespace frostline {
namespace {

class HastenedAnimation final : public QAbstractAnimation {
public:
    HastenedAnimation(QAbstractAnimation* inner, double factor)
        : inner_(inner), factor_(factor),
          duration_(static_cast<int>(inner->totalDuration() / factor) + 1) {
        inner_->setParent(this);
        // A stopped animation ignores its time, and a running one keeps its own.
        inner_->start();
        if (inner_->state() == Running) {
            inner_->pause();
        }
    }

    int duration() const override { return duration_; }

protected:
    void updateCurrentTime(int time) override {
        if (inner_->state() == Paused) {
            inner_->setCurrentTime(qRound(time * factor_));
        }
    }

private:
    QAbstractAnimation* inner_;
    double factor_;
    int duration_;
};

} // namespace

QAbstractAnimation* tween(QObject* context, int milliseconds, std::function<void(double)> step,
                          QEasingCurve::Type easing) {
    auto* animation = new QVariantAnimation;
    animation->setDuration(std::max(milliseconds, 1));
    animation->setEasingCurve(easing);
    animation->setStartValue(0.0);
    animation->setEndValue(1.0);
    QObject::connect(animation, &QVariantAnimation::valueChanged, context,
                     [step = std::move(step)](const QVariant& share) { step(share.toDouble()); });
    return animation;
}

void runAlongside(QAbstractAnimation* animation, QObject* owner) {
    animation->setParent(owner);
    animation->start(QAbstractAnimation::DeleteWhenStopped);
}

QAbstractAnimation* hastened(QAbstractAnimation* animation, double factor) {
    return new HastenedAnimation(animation, factor);
}

} // namespace frostline
