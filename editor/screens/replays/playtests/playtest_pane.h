#pragma once

#include "editor/jobs/playtest_report.h"
#include "editor/screens/replays/playtests/moment_list.h"

namespace frostline {

class DecisionsView;
class Headlines;
class LikenessView;
class NoteLabel;
class ReportCharts;
class TaskBar;
class WalksView;

/// The report on a source's runs, one version of the design at a time, beside a bot's. It is worked
/// out when it comes into view, if the files have changed.
class PlaytestPane : public QWidget {
    Q_OBJECT

public:
    PlaytestPane();

    void setSource(const RunSource& source);

signals:
    void momentChosen(const QString& path, const frostline::MomentFinder& where);

protected:
    void showEvent(QShowEvent*) override;

private:
    QLayout* createControls();
    QWidget* createBody();
    void start();
    void take(std::shared_ptr<const PlaytestReport> report, const PlaytestRequest& request);
    void showSkipped();
    void showVersion();
    void choose(const Figure& figure);
    const VersionReport& version() const;

    RunSource source_;
    /// Of the files when they were last read.
    std::optional<std::size_t> stamp_;
    PlaytestRequest request_;
    std::shared_ptr<const PlaytestReport> report_;

    QComboBox* versions_;
    QComboBox* bots_;
    QCheckBox* cheated_;
    QCheckBox* unfinished_;
    QPushButton* skipped_;
    TaskBar* task_;
    NoteLabel* status_;
    MomentList* moments_;
    Headlines* headlines_;
    ReportCharts* charts_;
    WalksView* walks_;
    DecisionsView* decisions_;
    LikenessView* likeness_;
    QWidget* body_;
};

} // namespace frostline
