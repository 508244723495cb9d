#pragma once

#include "editor/play/panel/menu_lists.h"
#include "editor/play/panel/overlay.h"

namespace frostline {

/// Lists to choose from, with the current line described beside them: the pack, or the cheats.
/// A line's letter selects it, and the same letter again chooses it.
class MenuScreen : public Overlay {
    Q_OBJECT

public:
    /// The key that opens it closes it too, and so is no line's letter.
    MenuScreen(const QString& name, QKeyCombination ownKey);

    QKeyCombination ownKey() const { return ownKey_; }
    /// Opens on the first list. What this game would refuse cannot be chosen.
    void offer(std::vector<MenuList> lists, const Game& game);

signals:
    /// Comes after it has closed.
    void chosen(const frostline::Command& command);
    /// By a right click or F2.
    void definitionChosen(const frostline::Path& place);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* createDetails();
    void showList();
    void showCurrent();
    void pressLetter(QChar letter);
    void chooseCurrent();
    void openDefinition();
    const MenuLine* current() const;
    QString obstacleTo(const Command& command) const;

    QKeyCombination ownKey_;
    QString letters_ = "abcdefghijklmnopqrstuvwxyz";
    std::vector<MenuList> lists_;
    std::optional<Game> game_;
    std::size_t shownList_ = 0;
    /// Whether it was its letter that selected the current line.
    bool isArmed_ = false;
    QTreeWidget* lines_;
    QLabel* name_;
    QLabel* description_;
    QLabel* obstacle_;
    QPushButton* button_;
};

} // namespace frostline
