#pragma once

#include "core/run/start.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

class KitBox;
class NoteLabel;

/// Asks for every start option, and accepts only options that the rules allow.
class PlayDialog : public QDialog {
    Q_OBJECT

public:
    PlayDialog(std::shared_ptr<const Ruleset> rules, const StartOptions& initial, QWidget* parent);

    StartOptions options() const;
    void accept() override;

protected:
    bool focusNextPrevChild(bool isForward) override;

private:
    QGroupBox* startBox(const StartOptions& initial);
    QGroupBox* levelBox(const StartOptions& initial);
    QGroupBox* fightBox(const std::vector<std::string>& enemies);
    QGroupBox* iceBox(const std::vector<Point>& iced);

    std::shared_ptr<const Ruleset> rules_;
    QSpinBox* depth_;
    QSpinBox* wave_;
    QSpinBox* hp_;
    QComboBox* level_;
    QSpinBox* x_;
    QSpinBox* y_;
    std::vector<QComboBox*> enemies_;
    std::vector<std::pair<Point, QToolButton*>> cells_;
    KitBox* kit_;
    NoteLabel* message_;
};

} // namespace frostline
