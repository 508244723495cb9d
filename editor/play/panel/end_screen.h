#pragma once

#include "editor/play/panel/curtain.h"

namespace frostline {

class RecordedRun;

/// How a run ended, and what to do next. No button has the focus at first, so that the key that
/// ended the run cannot dismiss it too.
class EndScreen : public Curtain {
    Q_OBJECT

public:
    explicit EndScreen(QWidget* parent = nullptr);

    /// The run must be over.
    void showEnd(const RecordedRun& run, bool offersRetry);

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
    void showFacts(const RecordedRun& run);
    void showUnlocks(const RecordedRun& run);

    QLabel* outcome_;
    QLabel* cause_;
    QFormLayout* facts_;
    QLabel* unlocks_;
    QPushButton* retry_ = nullptr;
    QPushButton* again_ = nullptr;
    QPushButton* newRun_ = nullptr;
    QPushButton* stop_ = nullptr;
};

} // namespace frostline
