#pragma once

#include "widgets/battle/actor_item.h"
#include "widgets/battle/intent_row_item.h"

namespace frostline {

struct EnemyFace {
    int slot = 0;
    QString name;
    Look look;
    battle_style::Vitals vitals;
    /// The seat in a few words.
    QString seat;
    QString tip;
    std::vector<IntentFace> row;
    std::vector<Badge> badges;
    /// How many Intents the page being previewed would strike.
    int doomed = 0;
    bool isTarget = false;
};

/// An enemy's panel, with its row of Intents.
class EnemyItem : public ActorItem {
    Q_OBJECT

public:
    explicit EnemyItem(QGraphicsItem* parent = nullptr);

    /// Also lays the row out, so it follows `setGeometry`.
    void setFace(EnemyFace face);
    const EnemyFace& face() const { return face_; }
    IntentRowItem& row() const { return *row_; }
    /// How many crossings empty the row, as a sentence.
    QString caption() const;

    QRectF portraitRect() const override;
    QString tipAt(QPointF /*place*/) const override { return face_.tip; }

signals:
    void clicked();

protected:
    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;

private:
    struct Layout {
        QRectF name;
        QRectF vitals;
        QRectF badges;
        QRectF row;
        QRectF caption;
    };

    bool isTall() const { return rect().height() > 200; }
    Layout layout() const;

    EnemyFace face_;
    IntentRowItem* row_;
};

} // namespace frostline
