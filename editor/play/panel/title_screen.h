#pragma once

#include "core/replay/replay.h"
#include "widgets/qt_fwd.h"

#include <QFrame>

namespace frostline {

class CareerTabs;
class RunSlot;
struct Profile;

/// What a player sees first: the runs that can be begun or continued, beside the profile.
class TitleScreen : public QFrame {
    Q_OBJECT

public:
    /// The text is that of the last button.
    explicit TitleScreen(const QString& leaveText);

    void showProfile(const Project& project, const Profile& profile);
    void offerRuns(const RunSlot& slot);
    /// For when the slot cannot be had.
    void offerTestOnly();
    /// Shows the sentences, with what there is to say about the save that was last offered.
    void tell(const QStringList& news);
    void focusFirstChoice();

signals:
    void continueChosen();
    void runChosen(frostline::RunKind kind, frostline::Seed seed);
    void exportChosen();
    void leaveChosen();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* createMenu(const QString& leaveText);
    QPushButton* createButton(const QString& name, const QString& icon, const QString& text);
    void allowRealRuns(bool allowed);
    void moveFocus(const QObject* from, int step);

    QLabel* name_;
    QLabel* description_;
    QPushButton* continue_ = nullptr;
    QLabel* saveSummary_;
    QPushButton* newRun_ = nullptr;
    QLineEdit* seed_;
    QPushButton* daily_ = nullptr;
    QLabel* dailySummary_;
    QPushButton* export_ = nullptr;
    QPushButton* leave_ = nullptr;
    CareerTabs* career_;
    QLabel* news_;
    QString saveWarning_;
    RunKind newRunKind_ = RunKind::Regular;
};

} // namespace frostline
