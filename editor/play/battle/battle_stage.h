#pragma once

#include "core/battle/forecast.h"
#include "editor/play/battle/battle_hints.h"
#include "editor/play/battle/battle_items.h"
#include "editor/play/stage.h"

namespace frostline {

/// Play mode's battle: the enemies, the line, the hand and the board.
class BattleStage : public Stage {
    Q_OBJECT

public:
    explicit BattleStage(QObject* parent = nullptr);

    static KeyList keys();

    /// A game that is not in battle changes nothing.
    void showState(const Game& game) override;
    QAbstractAnimation* animate(const LoggedEvent& event, const Game& shown) override;
    void showRefusal(const Command& command, Refusal refusal) override;
    void fitTo(QSize viewport) override;
    void setPace(double pace) override;
    Path definitionAt(std::optional<QPointF> place) const override;
    /// Shows a sentence in place of the advice, until anything changes.
    void showNotice(const QString& sentence);
    void setMayTakeBack(bool mayTakeBack) { items_.takeBack->setEnabled(mayTakeBack); }

    /// The slot of the enemy that the player aims at; absent where the default target is meant.
    std::optional<int> target() const;

    /// They show again, from the first.
    void restartHints();

    const BattleItems& parts() const { return items_; }

signals:
    void takeBackRequested();
    void throwRequested();

protected:
    bool isIdleClick(QPointF place) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    void adopt(const Game& game);
    void startAfresh();
    void fadeMeltedIce(const CoverSheet& ice);
    void refresh();
    void showEnemies(const std::optional<PagePreview>& preview, const ForecastParts& parts);
    void showLine(const std::optional<PagePreview>& preview);
    void showHand();
    void showPlayer(const std::optional<PagePreview>& preview, const ForecastParts& parts);
    void showAdvice(const std::optional<PagePreview>& preview);
    void showHint();
    /// The hint gives way to whatever is urgent.
    void say(const QString& words, const QColor& colour, bool isUrgent);
    QString previewInWords(const PagePreview& preview) const;
    Path definitionOnEnemy(int slot, QPointF place) const;
    Path definitionOnBoard(Point cell) const;
    bool canPlayAPage() const;

    void connectItems();
    bool handleKey(const QKeyEvent& event);
    bool handleLetter(int key);
    void toggleHints();
    void select(std::optional<int> index);
    void selectNext(int step);
    void play(int index);
    void aimAt(int slot);
    void aimAtNext(int step);
    const Battle& battle() const { return *game_->state().battle; }
    const Hero& hero() const { return game_->state().hero; }
    int handSize() const { return static_cast<int>(battle().piles.hand.size()); }

    BattleItems items_;
    /// The game as it is shown, which is in battle. Previews start from it.
    std::optional<Game> game_;
    BattleHints hints_;
    /// The state that the hints last took in.
    std::optional<GameState> hinted_;
    /// Whether `game_` is the real game, with no event since, and the player's to play.
    bool settled_ = false;
    std::optional<int> forecast_;
    /// The page chosen by keys, as a place in the hand. Without one, the mouse chooses the preview.
    std::optional<int> selected_;
    int target_ = 0;
    double pace_ = 1;
};

} // namespace frostline
