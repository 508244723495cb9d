#pragma once

#include <QFont>
#include <QGraphicsItem>

namespace frostline {

/// A few lines of plain text on a dark ground, as large as they need.
class TextCard : public QGraphicsItem {
public:
    /// Text is wrapped at this width.
    explicit TextCard(int widest);

    /// Either may be empty; with neither the card is hidden.
    void setText(const QString& title, const QString& body);
    QString text() const { return (title_ + '\n' + body_).trimmed(); }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    int widest_;
    QFont titleFont_;
    QFont bodyFont_;
    QString title_;
    QString body_;
    QRectF titleRect_;
    QRectF bodyRect_;
};

} // namespace frostline
