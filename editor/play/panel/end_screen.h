#pragma once

#include "core/run/game.h"
#include "editor/play/panel/curtain.h"

class QFormLayout;
class QLabel;
class QPushButton;

namespace frostline {

/// How a run ended, and what to do next. No button has the focus at first, so that the key that
/// ended the run cannot dismiss it too.
class EndScreen : public Curtain {
    Q_OBJECT

public:
    explicit EndScreen(QWidget* parent = nullptr);

    /// The run must be over.
    void showEnd(const Game& game, bool offersRetry);

signals:
    void retryChosen();
    void playAgainChosen();
    void newRunChosen();
    void stopChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void addButtons();
    QList<QPushButton*> shownButtons() const;
    void showFacts(const Game& game);

    QLabel* outcome_;
    QLabel* cause_;
    QFormLayout* facts_;
    /// The first is the retry, which may be hidden.
    QList<QPushButton*> buttons_;
};

} // namespace frostline
