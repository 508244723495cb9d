#pragma once

#include "widgets/battle/controls.h"

#include <optional>

namespace frostline {

struct HintFace {
    QString title;
    QString text;
    /// What it speaks of, in the item's coordinates.
    std::vector<QRectF> subjects;
};

/// A few words in a band, and frames round what they mean. Only its button takes the mouse.
class HintItem : public BattleItem {
    Q_OBJECT

public:
    /// `key` is shown as the way to dismiss it.
    HintItem(const QRectF& band, const QString& key, QGraphicsItem* parent);

    /// Without a face it is hidden.
    void setFace(std::optional<HintFace> face);
    /// Leaves the band to other words, and only frames its subjects.
    void setSilent(bool isSilent);
    const std::optional<HintFace>& face() const { return face_; }
    const ButtonItem& button() const { return *button_; }

    QPainterPath shape() const override;

signals:
    void dismissed();

protected:
    void draw(QPainter& painter) const override;

private:
    QRectF band_;
    bool isSilent_ = false;
    std::optional<HintFace> face_;
    ButtonItem* button_;
};

} // namespace frostline
