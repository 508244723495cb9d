#pragma once

#include "core/lab/surveys/vault_survey.h"
#include "editor/document/viewpoint.h"
#include "editor/jobs/background_task.h"
#include "editor/screens/common/preview_panel.h"
#include "widgets/qt_fwd.h"

namespace frostline {

class MapView;

/// A vault inside generated floors, and how often it really gets placed at each depth. One that no
/// zone uses is tried out at the viewpoint's depth.
class VaultPreview : public PreviewPanel {
    Q_OBJECT

public:
    static constexpr int seedCount = 1000;

    explicit VaultPreview(const EditorContext& context);

    /// Surveys it afresh, off the GUI thread, unless nothing has changed.
    void showVault(const std::string& id);

    struct ShownFloor {
        Seed seed;
        int depth = 0;
    };

    /// Nothing if the project itself makes no such floor as the one in view.
    std::optional<ShownFloor> shownFloor() const;

private:
    QLayout* createBrowser();
    void startSurvey(const std::vector<int>& depths);
    void addSurvey(const VaultSurvey& survey);
    /// Null while the chosen depth is being surveyed.
    const VaultSurvey* chosenSurvey() const;
    void showExample(int index);
    void showFloor(Seed seed, int depth);

    EditorContext context_;
    std::string id_;
    std::shared_ptr<const Ruleset> documentRules_;
    /// The document's, or those in which an unused vault is tried out.
    std::shared_ptr<const Ruleset> rules_;
    int trialDepth_ = 0;
    BackgroundTask task_{Priority::Preview};
    std::vector<VaultSurvey> surveys_;
    int example_ = 0;
    MapView* map_;
    QTreeWidget* table_;
    QLabel* method_;
    QLabel* caption_;
    QToolButton* previous_;
    QToolButton* next_;
};

} // namespace frostline
