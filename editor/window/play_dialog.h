#pragma once

#include "core/run/start.h"
#include "editor/window/arrival_task.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

class KitBox;
class NoteLabel;

/// Asks for every start option, and accepts only options that the rules allow.
class PlayDialog : public QDialog {
    Q_OBJECT

public:
    PlayDialog(const EditorContext& context, const StartOptions& initial, QWidget* parent);

    StartOptions options() const;
    void accept() override;

protected:
    bool focusNextPrevChild(bool isForward) override;

private:
    QGroupBox* startBox(const StartOptions& initial);
    QGroupBox* levelBox(const StartOptions& initial);
    QGroupBox* fightBox(const std::vector<std::string>& enemies);
    QGroupBox* iceBox(const std::vector<Point>& iced);

    void askForArrival();
    void showArrival(const StartOptions& arrival);

    std::shared_ptr<const Ruleset> rules_;
    ArrivalTask arrival_;
    QSpinBox* depth_;
    QSpinBox* wave_;
    QSpinBox* hp_;
    QComboBox* level_;
    QSpinBox* x_;
    QSpinBox* y_;
    std::vector<QComboBox*> enemies_;
    std::vector<std::pair<Point, QToolButton*>> cells_;
    std::vector<Point> arrivalIce_;
    KitBox* kit_;
    NoteLabel* message_;
};

} // namespace frostline
