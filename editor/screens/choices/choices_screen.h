#pragma once

#include "editor/screens/common/entity_screen.h"

namespace frostline {

class OptionList;
class PreviewPanel;

/// The choices, beside the chosen one's options as players see them, each with its real chance.
class ChoicesScreen : public EntityScreen {
    Q_OBJECT

public:
    explicit ChoicesScreen(const EditorContext& context);

private:
    void showPreview();
    void showOptions(const Ruleset& rules, const ChoiceRules& choice);
    void showWhereOffered();
    void offerAfterBattles();

    PreviewPanel* preview_;
    QLabel* heading_;
    OptionList* options_;
    QLabel* offeredBy_;
    QPushButton* afterBattles_;
    /// By row of `options_`.
    std::vector<Path> places_;
};

} // namespace frostline
