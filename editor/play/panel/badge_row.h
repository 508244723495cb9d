#pragma once

#include "widgets/looks.h"

#include <QWidget>

namespace frostline {

/// One line of small pictures with captions and tool tips. It never asks for more room: when it is
/// crowded, the captions get shorter.
class BadgeRow : public QWidget {
    Q_OBJECT

public:
    /// All its text is plain.
    struct Badge {
        Look look;
        QString caption;
        /// For when the captions do not fit. If it is empty, the caption is cut short instead.
        QString briefCaption;
        QString tip;
        QColor colour;
    };

    BadgeRow(const QString& name, const QString& whenEmpty);

    void setBadges(std::vector<Badge> badges);
    const std::vector<Badge>& badges() const { return badges_; }
    QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Place {
        QRect rect;
        QString caption;
    };

    std::vector<Place> places() const;

    QString whenEmpty_;
    std::vector<Badge> badges_;
};

} // namespace frostline
