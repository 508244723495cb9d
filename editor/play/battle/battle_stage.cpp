// What the battle shows. The mouse and keys are in battle_stage_input.cpp.

#include "editor/play/battle/battle_stage.h"

#include "core/battle/variables.h"
#include "editor/play/battle/battle_animator.h"
#include "editor/play/battle/battle_faces.h"
#include "editor/play/battle/move_words.h"
#include "editor/text/core_text.h"

#include <QPainter>
#include <QToolTip>

namespace frostline {

namespace style = battle_style;

BattleStage::BattleStage(QObject* parent) : Stage(parent), items_(*this) {
    setItemIndexMethod(NoIndex);
    setSceneRect({{}, BattleItems::size});
    connectItems();
}

void BattleStage::fitTo(QSize viewport) {
    if (!viewport.isEmpty()) {
        QRectF shown({},
                     QSizeF(viewport).scaled(BattleItems::size, Qt::KeepAspectRatioByExpanding));
        shown.moveCenter(QRectF({}, BattleItems::size).center());
        setSceneRect(shown);
    }
}

void BattleStage::setPace(double pace) {
    pace_ = pace;
    items_.board->setPace(pace);
}

void BattleStage::drawBackground(QPainter* painter, const QRectF& exposed) {
    painter->fillRect(exposed, style::ground);
}

void BattleStage::showState(const Game& game) {
    const GameState& state = game.state();
    if (!state.battle) {
        return;
    }
    const bool isAnotherBattle =
        !game_ || &game_->rules() != &game.rules() || game_->state().seed != state.seed ||
        game_->state().commands > state.commands || battle().wave != state.battle->wave;
    if (isAnotherBattle) {
        // After an edit or a move taken back, the player still aims at the same enemy.
        const bool isSameFight = game_ && game_->state().seed == state.seed &&
                                 battle().wave == state.battle->wave && state.commands > 0;
        const int target = isSameFight ? target_ : 0;
        startAfresh();
        target_ = target;
    } else {
        fadeMeltedIce(state.hero.board.ice());
    }
    if (!isSpectator()) {
        hints_.follow(hinted_ ? &*hinted_ : nullptr, state, game.rules());
        hinted_ = state;
    }
    adopt(game);
    settled_ = !state.isOver();
    forecast_ = settled_ ? std::optional(forecastHpLoss(game.rules(), state.hero, *state.battle))
                         : std::nullopt;
    items_.root->setPos(0, 0);
    items_.root->setOpacity(1);
    items_.player->settle();
    for (EnemyItem* enemy : items_.enemies) {
        enemy->settle();
    }
    refresh();
}

QAbstractAnimation* BattleStage::animate(const LoggedEvent& event, const Game& shown) {
    if (std::holds_alternative<event::BattleStarted>(event.event)) {
        startAfresh();
        adopt(shown);
    }
    if (!game_ || !shown.state().battle) {
        return nullptr;
    }
    if (std::holds_alternative<event::IntentFired>(event.event) ||
        std::holds_alternative<event::HazardExpired>(event.event) ||
        std::holds_alternative<event::RoundStarted>(event.event) ||
        std::holds_alternative<event::BattleWon>(event.event)) {
        forecast_.reset();
    }
    const Battle before = battle();
    game_ = shown;
    if (battle().piles.hand != before.piles.hand) {
        selected_.reset();
    }
    settled_ = false;
    const auto* became = std::get_if<event::Became>(&event.event);
    const auto* summoned = std::get_if<event::Summoned>(&event.event);
    if (became != nullptr || summoned != nullptr) {
        // Whoever stood in the slot may have fallen.
        items_.enemies[(became != nullptr ? became->who : summoned->who).number]->settle();
    }
    refresh();
    return animateBattle(event.event, items_, game_->rules(), before, pace_);
}

void BattleStage::showRefusal(const Command& command, Refusal refusal) {
    if (const auto* swap = std::get_if<Swap>(&command)) {
        items_.board->showRefusal(swap->first, swap->second, refusal);
    }
    showNotice(labelText(refusal));
}

void BattleStage::showNotice(const QString& sentence) {
    say(sentence, style::harm, true);
}

void BattleStage::say(const QString& words, const QColor& colour, bool isUrgent) {
    items_.message->setMessage(words, colour);
    items_.hint->setSilent(isUrgent);
}

void BattleStage::adopt(const Game& game) {
    // What is under a resting pointer may now be something else.
    QToolTip::hideText();
    game_ = game;
    items_.board->setDesign(BattleFaces::gems(game.rules()), game.rules().project.ice,
                            BattleFaces::hazards(game.rules()));
    items_.gems->setEntries(BattleFaces::gemLegend(game.rules()));
    items_.takeBack->setVisible(game.rules().project.battle.allowsTakeBack && !isSpectator());
    items_.board->showBoard(game.state().hero.board);
}

void BattleStage::startAfresh() {
    hinted_.reset();
    target_ = 0;
    selected_.reset();
    forecast_.reset();
    items_.board->reset();
    items_.hand->forgetMouse();
    for (EnemyItem* enemy : items_.enemies) {
        enemy->row().setRoomFor(0);
    }
    for (QGraphicsItem* item : items_.root->childItems()) {
        delete dynamic_cast<FloatingText*>(item);
    }
}

/// With animation off, no event has started the fades.
void BattleStage::fadeMeltedIce(const CoverSheet& ice) {
    forEachCell(hero().board.ice().cells() & ~ice.cells(), [this](Point cell) {
        items_.board->animate(event::IceMelted{cell, 0});
    });
}

void BattleStage::refresh() {
    const Battle& battle = this->battle();
    if (target_ >= std::ssize(battle.foes) || !battle.foes[target_].actor.isAlive()) {
        target_ = battle.firstLivingSlot().value_or(0);
    }
    if (selected_ >= handSize()) {
        selected_.reset();
    }
    showHand();
    std::optional<PagePreview> preview;
    if (const std::optional<int> index = items_.hand->highlighted(); index && settled_) {
        preview = previewPage(game_->rules(), game_->state().hero, battle,
                              {battle.piles.hand[*index], target()});
    }
    const ForecastParts parts = forecastParts(game_->rules(), hero(), battle);
    items_.piles->setEntries(BattleFaces::piles(game_->rules(), battle.piles));
    showEnemies(preview, parts);
    showLine(preview);
    showPlayer(preview, parts);
    showAdvice(preview);
    showHint();
    // The last swap's cascade is shown in full light.
    if (settled_ || battle.swapsLeft > 0) {
        items_.board->setDimmed(battle.swapsLeft == 0);
    }
    items_.endRound->setLit(settled_ && battle.swapsLeft == 0 && !canPlayAPage());
}

void BattleStage::showEnemies(const std::optional<PagePreview>& preview,
                              const ForecastParts& parts) {
    const int count = static_cast<int>(battle().foes.size());
    items_.layOutEnemies(count);
    for (int slot = 0; slot < count; ++slot) {
        const Foe& foe = battle().foes[slot];
        EnemyFace face = BattleFaces::enemy(game_->rules(), battle(), slot, parts);
        face.doomed = preview ? preview->struck[slot] : 0;
        face.isTarget = count > 1 && slot == target_ && foe.actor.isAlive();
        items_.enemies[slot]->setFace(std::move(face));
    }
}

void BattleStage::showLine(const std::optional<PagePreview>& preview) {
    const Ruleset& rules = game_->rules();
    LineFace line{.length = rules.project.battle.lineLength, .marker = battle().marker};
    for (int slot = 0; slot < std::ssize(battle().foes); ++slot) {
        if (const Foe& foe = battle().foes[slot]; foe.actor.isAlive()) {
            line.seats.push_back(
                BattleFaces::seat(rules.enemies[foe.enemy], slot, foe.seat.position));
            line.seats.back().crossed = preview && preview->crossed[slot];
            if (const std::optional<int> next =
                    nextSeat(rules, foe, preview ? preview->landing : battle().marker);
                next && settled_) {
                line.seats.back().next = {*next};
                line.seats.back().tip +=
                    '\n' + tr("As things stand, it goes to %1 next round.").arg(*next);
            }
        }
    }
    if (preview) {
        line.landing = preview->landing;
    }
    items_.line->setFace(std::move(line));
}

void BattleStage::showHand() {
    const EntityNames names = entityNamesOf(game_->rules());
    // These depend neither on which page is played nor on where it goes.
    using enum Variable;
    Variables values = playerVariables(hero().actor, battle(), 0, hero().board.ice().cellCount());
    KnownValues known;
    for (const Variable variable : {Attack, Hp, MaxHp, Depth, Wave, Round, Ice}) {
        known[variable] = values[variable];
    }
    std::vector<CardFace> cards;
    for (const Card card : battle().piles.hand) {
        CardFace face =
            BattleFaces::card(game_->rules().pages[card.page], card.blanked, names, known);
        face.affordable =
            refusalOf(PlayPage{card}, battle(), game_->rules()) != Refusal::NotEnoughInk;
        face.badge = cards.size() < 10 ? QString::number((cards.size() + 1) % 10) : QString();
        cards.push_back(std::move(face));
    }
    items_.hand->setCards(std::move(cards), selected_);
}

void BattleStage::showPlayer(const std::optional<PagePreview>& preview,
                             const ForecastParts& parts) {
    const Battle& battle = this->battle();
    PlayerFace face{
        .vitals = BattleFaces::vitals(hero().actor),
        .attack = hero().actor.attack,
        .defence = hero().actor.defence,
        .badges = BattleFaces::playerBadges(game_->rules(), hero().actor, hero().equipment),
        .ink = battle.ink,
        .inkCap = game_->rules().project.battle.inkCap,
        .swapsLeft = battle.swapsLeft,
        .round = std::max(battle.round, 1),
        .drawPile = static_cast<int>(battle.piles.draw.size()),
        .discardPile = static_cast<int>(battle.piles.discard.size() + battle.piles.played.size()),
        .forecast = forecast_,
        .hits = parts.hits,
        .blocked = parts.blocked};
    if (preview) {
        face.forecastAfterPage = preview->hpLoss;
        face.pageCost = items_.hand->cards()[*items_.hand->highlighted()].cost;
    }
    items_.player->setFace(face);
}

bool BattleStage::canPlayAPage() const {
    return std::ranges::any_of(items_.hand->cards(), &CardFace::affordable);
}

void BattleStage::showAdvice(const std::optional<PagePreview>& preview) {
    const MoveWords words(game_->rules(), hero(), battle());
    const std::optional<Point> gem =
        settled_ && !selected_ ? items_.board->pointed() : std::nullopt;
    const QString swaps = gem ? words.ofSwaps(*gem, target()) : QString();
    if (preview || !swaps.isEmpty()) {
        say(preview ? previewInWords(*preview) : swaps, style::accent, true);
        return;
    }
    QString advice;
    const bool isWanted = settled_ && !isSpectator();
    if (isWanted && battle().swapsLeft > 0) {
        advice = tr("Swap gems for ink, then play pages to cross seats and strike Intents.");
    } else if (isWanted) {
        advice = canPlayAPage()
                     ? tr("Play pages to cross seats and strike Intents, or end the round.")
                     : tr("There is nothing left to play. End the round.");
    }
    const QString ice = settled_ ? words.ofInkLostToIce() : QString();
    say((ice + '\n' + advice).trimmed(), ice.isEmpty() ? style::dimText : style::frost, false);
}

void BattleStage::showHint() {
    items_.hint->setFace(
        settled_ ? hints_.face(items_, MoveWords(game_->rules(), hero(), battle()).ofInkLostToIce())
                 : std::nullopt);
}

QString BattleStage::previewInWords(const PagePreview& preview) const {
    const CardFace& card = items_.hand->cards()[*items_.hand->highlighted()];
    QStringList sentences{MoveWords(game_->rules(), hero(), battle()).ofPage(card.name, preview)};
    if (cardLayoutIn(items_.hand->cardRect(0)) == CardLayout::Compact) {
        sentences << card.effects;
    }
    if (!card.affordable) {
        sentences << tr("It needs %1 more ink.").arg(card.cost - battle().ink);
    } else if (selected_) {
        sentences << tr("Enter plays it.");
    }
    return sentences.join(' ');
}

} // namespace frostline
