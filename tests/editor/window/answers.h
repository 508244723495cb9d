#pragma once

#include <QDialog>

namespace frostline::test {

/// Presses buttons in the dialogs that open, and notes what each dialog said. An answer names its
/// buttons by how they start, separated by `|`. A dialog that has no answer left is closed.
class Answers : public QObject {
public:
    explicit Answers(QStringList answers = {}) : answers_(std::move(answers)) { startTimer(1); }

    /// A dialog's labels and then its rows, a line each.
    QStringList asked;
    /// Happens once, while the next dialog is open.
    std::function<void()> meanwhile;

protected:
    virtual QString answerTo(const QDialog& dialog);
    void timerEvent(QTimerEvent* event) override;

private:
    QStringList answers_;
};

} // namespace frostline::test
