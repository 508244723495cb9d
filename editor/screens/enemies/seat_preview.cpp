#include "editor/screens/enemies/seat_preview.h"

#include "core/battle/battle.h"
#include "editor/forms/controls.h"
#include "editor/play/battle/battle_faces.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/enemies/damage_chart.h"
#include "editor/text/core_text.h"
#include "widgets/battle/controls.h"
#include "widgets/battle/fitted_view.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"
#include "widgets/tool_tips.h"

#include <QLabel>
#include <QPushButton>
#include <QTabWidget>

#include <numeric>

namespace frostline {
namespace {

// The preview's streams.
constexpr int seatStream = 1;
constexpr int rowStream = 2;

constexpr int lineHeight = 112;
constexpr double sampleMargin = 4;
constexpr double sampleLabelWidth = 64;

QPushButton* newButton(const QString& icon, const QString& text, const QString& objectName) {
    auto* button = new QPushButton(appIcon(icon), text);
    button->setObjectName(objectName);
    return button;
}

QWidget* newTab(QLayout* controls, QWidget* picture) {
    auto* tab = new QWidget;
    layOutColumn(tab, {controls, {picture, 1}}, {noMargins, 4});
    return tab;
}

} // namespace

SeatPreview::SeatPreview()
    : line_(new LineItem), seatType_(sentenceLabel("seatType")),
      nextMove_(sentenceLabel("nextMove")), round_(new WholeNumberBox(1, maxRounds)),
      hp_(new WholeNumberBox(1, 1)), oddsBasis_(textLabel({}, TextRole::Muted)),
      damage_(new DamageChart) {
    QPushButton* next = newButton("next", tr("Next omen"), "nextOmen");
    QPushButton* again = newButton("undo", tr("Restart"), "restart");
    offerInMenu(next, tr("Next Omen"));
    offerInMenu(again, tr("Restart the Seat"));
    connect(next, &QPushButton::clicked, this, &SeatPreview::nextOmen);
    connect(again, &QPushButton::clicked, this, [this] {
        restart();
        refresh();
    });

    nextMove_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* omenRow = newRow({{nextMove_, 1}, next, again});

    layOutColumn(content(), {seatType_, makeLineView(), omenRow, {makeRowTabs(), 1}}, {noMargins});
    showNotice(tr("Choose an enemy to see its seat and its rows."));
}

FittedView* SeatPreview::makeLineView() {
    auto* view = new FittedView;
    view->setObjectName("line");
    view->setAccessibleName(tr("Line"));
    view->setFixedHeight(lineHeight);
    view->scene()->addItem(line_);
    line_->setFlag(QGraphicsItem::ItemIsFocusable);
    line_->setFocus();
    line_->setCursor(Qt::SizeHorCursor);
    connect(view, &FittedView::fitted, line_, &BattleItem::setGeometry);
    connect(line_, &LineItem::positionChosen, this, [this](int position) {
        marker_ = position;
        refresh();
    });
    return view;
}

QWidget* SeatPreview::makeRowTabs() {
    round_->setObjectName("round");
    round_->setAccessibleName(tr("Round"));
    round_->setToolTip(tr("The round, which sets the row's length."));
    connect(round_, &QSpinBox::valueChanged, this, &SeatPreview::refresh);
    hp_->setObjectName("enemyHp");
    hp_->setAccessibleName(tr("Its HP"));
    hp_->setToolTip(tr("The enemy's HP, for these odds and for “Fight this enemy”."));
    connect(hp_, &QSpinBox::valueChanged, this, &SeatPreview::refresh);
    oddsBasis_->setObjectName("oddsBasis");
    oddsBasis_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    oddsBasis_->setToolTip(plainToolTip(
        tr("Damage is the sum of the Intents' own amounts, before defence and block. The marker "
           "and the seat are the line's, and the wave is the depth.")));
    QPushButton* others = newButton("dice", tr("Other samples"), "otherSamples");
    offerInMenu(others, tr("Other Sample Rows"));
    connect(others, &QPushButton::clicked, this, [this] {
        ++sampling_;
        refresh();
    });

    auto* oddsRow =
        newRow({new QLabel(tr("Round")), round_, new QLabel(tr("Its HP")), hp_, {oddsBasis_, 1}});
    auto* samplesRow = newRow({{textLabel(tr("Front first"), TextRole::Muted), 1}, others});

    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(newTab(oddsRow, damage_), tr("Exact damage"));
    tabs->addTab(newTab(samplesRow, makeSamplesView()), tr("Sample rows"));
    return tabs;
}

FittedView* SeatPreview::makeSamplesView() {
    auto* view = new FittedView;
    view->setFocusPolicy(Qt::NoFocus);
    view->setMinimumHeight(120);
    for (Sample& sample : samples_) {
        sample = {.label = new MessageItem, .row = new IntentRowItem};
        view->scene()->addItem(sample.label);
        view->scene()->addItem(sample.row);
    }
    connect(view, &FittedView::fitted, this, [this](const QRectF& area) {
        const double stride = (area.height() - sampleMargin) / static_cast<int>(samples_.size());
        QRectF band(sampleMargin, sampleMargin, area.width() - 2 * sampleMargin,
                    stride - sampleMargin);
        for (const Sample& sample : samples_) {
            sample.label->setGeometry({band.topLeft(), QSizeF(sampleLabelWidth, band.height())});
            sample.row->setGeometry(band.adjusted(sampleLabelWidth + sampleMargin, 0, 0, 0));
            band.translate(0, stride);
        }
    });
    return view;
}

void SeatPreview::setDesign(std::shared_ptr<const Ruleset> rules, const std::string& enemyId,
                            Seed seed, int depth) {
    rules_ = std::move(rules);
    enemy_ = nullptr;
    const std::optional<EnemyId> id = rules_->enemies.find(enemyId);
    if (!id) {
        showNotice(tr("Choose an enemy to see its seat and its rows."));
        return;
    }
    const EnemyRules& enemy = rules_->enemies[*id];
    if (enemy.isVermin()) {
        showNotice(tr("%1 is vermin: it has no Intents, so it opens no battle and fights only by "
                      "bumps in the dungeon.")
                       .arg(displayName(enemy)));
        return;
    }
    if (showErrors(rules_->errorsAffecting({Path{"enemies", enemyId}, Path{"battle"}}))) {
        return;
    }

    enemy_ = &enemy;
    depth_ = depth;
    const Origin origin{enemyId, enemy.design->seat.position, rules_->project.battle.lineLength,
                        seed};
    if (origin.lineLength != origin_.lineLength) {
        marker_ = startingMarker(origin.lineLength);
    }
    const QSignalBlocker blocker(hp_);
    const bool isFull = hp_->value() == hp_->maximum() || enemyId != origin_.enemyId;
    hp_->setMaximum(enemy.design->hp);
    hp_->setValue(isFull ? hp_->maximum() : hp_->value());
    if (std::exchange(origin_, origin) != origin) {
        restart();
    }
    refresh();
    showContent();
}

std::optional<int> SeatPreview::woundedHp() const {
    return enemy_ != nullptr && hp_->value() < hp_->maximum() ? std::optional(hp_->value())
                                                              : std::nullopt;
}

void SeatPreview::restart() {
    seat_ = {origin_.position};
    omens_ = 0;
}

SeatState SeatPreview::nextSeat() const {
    RandomStream stream(origin_.seed, Purpose::Preview, seatStream, omens_);
    return movedSeat(enemy_->design->seat, seat_, marker_, origin_.lineLength, stream);
}

void SeatPreview::nextOmen() {
    if (enemy_) {
        const int from = std::exchange(seat_, nextSeat()).position;
        ++omens_;
        refresh();
        runAlongside(line_->animateSeat(0, from), this);
    }
}

void SeatPreview::refresh() {
    if (enemy_) {
        showLine();
        showOdds();
        showSamples();
    }
}

void SeatPreview::showLine() {
    const Seat& design = enemy_->design->seat;
    SeatFace seat = BattleFaces::seat(*enemy_, 0, seat_.position);
    const int next = nextSeat().position;
    if (design.type == SeatType::Skirmisher) {
        seat.next.resize(origin_.lineLength);
        std::iota(seat.next.begin(), seat.next.end(), 1);
        nextMove_->setText(
            tr("Omen %1: anywhere, 1 in %2 each.").arg(omens_ + 1).arg(origin_.lineLength));
    } else if (next == seat_.position) {
        nextMove_->setText(tr("Omen %1: stays at %2.").arg(omens_ + 1).arg(next));
    } else {
        seat.next = {next};
        nextMove_->setText(
            tr("Omen %1: from %2 to %3.").arg(omens_ + 1).arg(seat_.position).arg(next));
    }
    line_->setFace({.length = origin_.lineLength, .marker = marker_, .seats = {seat}});
    seatType_->setText(BattleFaces::seatInWords(design) + ' ' + tr("Drag the marker to try it."));
}

EnemyView SeatPreview::viewFrom(int seat) const {
    EnemyView view = openingView(*rules_, *enemy_->design, depth_);
    view.marker = marker_;
    view.seat = seat;
    view.hp = hp_->value();
    return view;
}

void SeatPreview::showOdds() {
    damage_->setOdds(RowOdds(*rules_, *enemy_, round_->value(), viewFrom(seat_.position)));
    oddsBasis_->setText(
        tr("Marker %1, seat %2, depth %3").arg(marker_).arg(seat_.position).arg(depth_));
}

/// Two early rounds, and then each round in which escalation takes its next step.
void SeatPreview::showSamples() {
    const Enemy& design = *enemy_->design;
    const Escalation& escalation = rules_->project.battle.escalation;
    const EnemyView view = viewFrom(nextSeat().position);
    RandomStream stream(origin_.seed, Purpose::Preview, rowStream, sampling_);
    int round = 0;
    int length = 0;
    for (Sample& sample : samples_) {
        const int nextStep = round + escalation.every - (round - 1) % escalation.every;
        sample.round = round = round < 2 ? round + 1 : nextStep;
        length = rowLength(design.intents->count, escalation, round);
        sample.label->setMessage(tr("Round %1").arg(round), battle_style::dimText);
        sample.row->setIntents(BattleFaces::row(
            *enemy_, drawRow(*enemy_, length, view, stream, [&] { return stream.fork(); }), view,
            *rules_));
    }
    for (const Sample& sample : samples_) {
        sample.row->setRoomFor(length);
    }
}

} // namespace frostline
