#pragma once

#include "editor/forms/form.h"
#include "editor/screens/levels/level_draft.h"

#include <QSplitter>

class QListWidget;

namespace frostline {

/// A contact sheet of the ways in which a level's groups can come out, above the chances of its
/// groups and placements.
class VariationSheet : public QSplitter {
    Q_OBJECT

public:
    static constexpr std::size_t mostShown = 96;

    VariationSheet(const EditorContext& context, const LevelDraft& draft);

    void showLevel();
    Form& form() const { return *form_; }

private:
    const LevelDraft& draft_;
    QLabel* summary_;
    QListWidget* sheet_;
    Form* form_;
};

} // namespace frostline
