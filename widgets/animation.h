#pragma once

#include <QAbstractAnimation>
#include <QEasingCurve>

#include <functional>

namespace frostline {

/// An animation, not yet started and owned by the caller, that calls `step` with 0 to 1 for as
/// long as `context` lives.
QAbstractAnimation* tween(QObject* context, int milliseconds, std::function<void(double)> step,
                          QEasingCurve::Type easing = QEasingCurve::Linear);

/// Starts an animation that nobody waits for. It is deleted when it stops, or with its owner.
void runAlongside(QAbstractAnimation* animation, QObject* owner);

/// Takes over an animation that has not started, and gives one that runs it so many times faster.
QAbstractAnimation* hastened(QAbstractAnimation* animation, double factor);

} // namespace frostline
