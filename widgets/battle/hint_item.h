#pragma once

#include "widgets/battle/controls.h"

#include <optional>

namespace frostline {

struct HintFace {
    QString title;
    QString text;
    /// Where the words go, and what they point at, in the item's coordinates.
    QRectF bubble;
    std::vector<QRectF> subjects;
};

/// A few words with arrows to what they mean. Only its button takes the mouse.
class HintItem : public BattleItem {
    Q_OBJECT

public:
    static constexpr QSizeF bubbleSize{316, 124};

    /// `key` is shown as the way to dismiss it.
    HintItem(const QString& key, QGraphicsItem* parent);

    /// Without a face it is hidden.
    void setFace(std::optional<HintFace> face);
    const std::optional<HintFace>& face() const { return face_; }
    const ButtonItem& button() const { return *button_; }

    QPainterPath shape() const override;

signals:
    void dismissed();

protected:
    void draw(QPainter& painter) const override;

private:
    std::optional<HintFace> face_;
    ButtonItem* button_;
};

} // namespace frostline
