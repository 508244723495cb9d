#pragma once

#include "editor/jobs/recorded_runs.h"
#include "editor/screens/balance/balance_tab.h"

namespace frostline {

class NoteLabel;
class StudyTable;

/// What the bot's runs, or recorded ones, never exercised, and what looks broken in them.
class CoverageTab : public BalanceTab {
    Q_OBJECT

public:
    CoverageTab(Document& document, const ScenarioStrip& strip);

    /// Covers the recorded runs in it and below it.
    void chooseFolder(const QString& folder);

    std::string csv() const override;
    std::string json() const override;

protected:
    Work createWork() override;
    bool hasSameInputs() const override;
    void showStale(bool isStale) override;
    QList<QWidget*> pictured() const override;

private:
    // Both are off the GUI thread.
    Finish coverBot(const Job& job);
    Finish coverFolder(const Job& job, const QString& folder);
    void take(const RecordedCoverage& covered, const std::optional<Start>& start);
    void showCurrent();

    QComboBox* sources_;
    NoteLabel* skipped_;
    StudyTable* table_;
    QString playedFolder_;
    Coverage coverage_;
    /// Absent for recorded runs.
    std::optional<Start> start_;
    /// By line.
    std::vector<Figure> figures_;
};

} // namespace frostline
