#pragma once

#include "editor/screens/common/entity_list.h"
#include "editor/screens/common/screen.h"

namespace frostline {

/// A way to try out the chosen entity in play, at the viewpoint's seed and depth.
struct Trial {
    QString icon;
    QString menuText;
    QString buttonText;
    QString toolTip;
    std::function<StartOptions(const Project&, const std::string& id)> options;

    /// One battle against an enemy or an encounter.
    static Trial fight(const QString& menuText, const QString& buttonText);
};

/// A screen for the top-level table that is its first part: a list, and the form of the entity that
/// is chosen in it.
class EntityScreen : public Screen {
    Q_OBJECT

public:
    EntityScreen(const EditorContext& context, const ScreenInfo& info, Listing listing = {});

    /// Empty if the table is.
    const std::string& current() const { return list_->current(); }
    void choose(const std::string& id);
    void reveal(const Path& place) override;

    /// Puts a button for it beside the entity's name.
    void offerTrial(Trial trial);
    /// Puts a button beside the name that adds the entity to a zone.
    void offerZones();
    /// Null without a trial. It is enabled while the screen shows an entity that can be tried.
    QAction* trialAction() const override { return trialAction_; }

protected:
    void refreshPanes() override;
    void hideEvent(QHideEvent* event) override;

    void addToHeader(QWidget* widget);
    EntityList& list() const { return *list_; }
    Form& form() const { return *forms_.front(); }

private:
    void makeForms(const Field& entity);
    StartOptions trialOptions() const;
    void refreshTrial(bool hasEntity);

    EntityList* list_;
    /// One for each tab, or else just one.
    std::vector<Form*> forms_;
    QTabWidget* tabs_;
    QLabel* name_;
    QLabel* id_;
    QLabel* nothingChosen_;
    QHBoxLayout* header_;
    Trial trial_;
    QAction* trialAction_ = nullptr;
    QWidget* zoneButton_ = nullptr;
};

} // namespace frostline
