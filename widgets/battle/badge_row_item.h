#pragma once

#include "widgets/battle/battle_item.h"
#include "widgets/looks.h"

#include <optional>

namespace frostline {

/// A status, shown with its turns, or a trait, shown with its name.
struct Badge {
    QString name;
    Look look;
    /// Absent for a trait.
    std::optional<int> turns;
    QColor outline;
    QString tip;
};

/// An actor's traits and statuses, side by side. Where they do not fit, names are left out, and
/// then the last place holds a count of the rest.
class BadgeRowItem : public BattleItem {
    Q_OBJECT

public:
    using BattleItem::BattleItem;

    void setBadges(std::vector<Badge> badges);
    const std::vector<Badge>& badges() const { return badges_; }

    /// Lights up the badge with this name. The caller owns the animation.
    QAbstractAnimation* flash(const QString& name);
    /// The name of the badge that is lit, if any.
    QString flashing() const { return flashed_ < 1 ? flashName_ : QString(); }
    /// Ends any flash.
    void settle();

    /// One for each badge that is shown, and one more for the count of any others.
    std::vector<QRectF> places() const;
    QString tipAt(QPointF place) const override;
    QPainterPath shape() const override;

protected:
    void draw(QPainter& painter) const override;

private:
    double widthOf(const Badge& badge, bool withName) const;
    bool standsForTheRest(std::size_t index, std::size_t placeCount) const;
    void drawBadge(QPainter& painter, const QRectF& box, const Badge& badge) const;

    std::vector<Badge> badges_;
    QString flashName_;
    double flashed_ = 1;
};

} // namespace frostline
