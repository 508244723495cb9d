#pragma once

#include "widgets/battle/battle_item.h"

#include <QColor>

namespace frostline {

class ButtonItem : public BattleItem {
    Q_OBJECT

public:
    /// `key` is shown as the button's shortcut.
    ButtonItem(QString label, QString key, QGraphicsItem* parent);

    /// Lit, it stands out as the thing to do next.
    void setLit(bool lit);

signals:
    void clicked();

protected:
    void draw(QPainter& painter) const override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    /// A double click counts once.
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent*) override {}

private:
    QString label_;
    QString key_;
    bool lit_ = false;
};

/// A sentence or two of plain text.
class MessageItem : public BattleItem {
    Q_OBJECT

public:
    using BattleItem::BattleItem;

    void setMessage(const QString& text, const QColor& colour);
    const QString& text() const { return text_; }

protected:
    void draw(QPainter& painter) const override;

private:
    QString text_;
    QColor colour_;
};

/// A number or a few words that rise, fade and delete themselves.
class FloatingText : public BattleItem {
    Q_OBJECT

public:
    FloatingText(QString text, const QColor& colour, int pixels, QGraphicsItem* parent);

    /// Sets off from there, `pace` times faster than usual.
    void rise(QPointF centre, double pace);

    /// Empty, so that it never comes between the mouse and what lies below.
    QPainterPath shape() const override;

protected:
    void draw(QPainter& painter) const override;

private:
    QString text_;
    QColor colour_;
    int pixels_;
};

} // namespace frostline
