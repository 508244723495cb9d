#pragma once

#include "editor/screens/common/screen.h"

namespace frostline {

class DeckPreview;
class FactSheet;
struct Facts;

/// What holds for the whole game, a tab for each topic, beside what follows from it.
class RulesScreen : public Screen {
    Q_OBJECT

public:
    /// Of `parts`, those that belong to no topic go on the Project tab.
    RulesScreen(const EditorContext& context, const std::vector<std::string>& parts);

    void reveal(const Path& place) override;

protected:
    void refreshPanes() override;

private:
    struct Topic {
        QString title;
        Path record;
        std::vector<std::string> keys;
        /// Null where the preview is the deck.
        Facts (*facts)(const Ruleset&) = nullptr;
        int columns = 2;
    };

    static std::vector<Topic> topicsFor(std::vector<std::string> parts);
    Form& currentForm() const;
    void showPreview();

    std::vector<Topic> topics_;
    QTabWidget* tabs_;
    QStackedWidget* previews_;
    FactSheet* sheet_;
    DeckPreview* deck_;
    std::string shownPage_;
};

} // namespace frostline
