#pragma once

#include "editor/play/dungeon/dungeon_stage.h"
#include "tests/editor/play/hands.h"
#include "tests/support/test_projects.h"

namespace frostline::test {

/// A PlayView on screen with a run of the minimal project, worked by keys and clicks.
class PlayDriver : public Hands {
public:
    explicit PlayDriver(const Assignments& assignments = {}, std::uint64_t seed = 1,
                        AnimationSpeed speed = AnimationSpeed::Off);

    /// Another run of the same project, even one whose later floors fail.
    void start(const StartOptions& options, std::uint64_t seed = 1);

    const Game& game() const { return *view.game(); }
    const GameState& state() const { return game().state(); }
    const Floor& floor() const { return *state().floor; }
    const DungeonStage& dungeon() const { return *view.findChild<DungeonStage*>(); }
    QString log() const;
    QString lastLogLine() const { return log().section('\n', -1); }
    /// Of those with this name, the first that is in view; empty if none is.
    QString label(const QString& name) const;

    /// What a key that is held down sends after its first press.
    void repeat(Qt::Key key) const;
    void click(Point cell) const;
    void hover(Point cell) const;
    void rightClick() const;
    /// Of those with this name, the one that is in view.
    void clickButton(const QString& name) const;
    /// On the pack or the cheats, whichever is open.
    void clickTab(int index) const;
    void clickLine(const QString& name) const;
    /// The lines in view there, each as its letter, name and note.
    QStringList lines() const;
    /// Waits until no event is being shown and no input waits.
    void settle() const;

    /// Lets a bot give commands until the condition holds of the events that its next command
    /// would cause, and returns that command, not yet given.
    Command playUntil(const std::function<bool(const std::vector<LoggedEvent>&)>& holds) const;

    /// The first child of this kind that is in view, or null.
    template <class Widget>
    Widget* shown(const QString& name = {}) const {
        const QList<Widget*> all = view.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }

    std::shared_ptr<const Ruleset> rules;
    PlayView view;
};

} // namespace frostline::test
