#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

/// How battles are drawn. They have a dark ground of their own, whatever the palette.
namespace frostline::battle_style {

inline constexpr QColor ground{13, 18, 29};
inline constexpr QColor panel{25, 34, 52};
inline constexpr QColor raised{38, 50, 74};
inline constexpr QColor edge{58, 74, 104};
inline constexpr QColor text{232, 238, 248};
inline constexpr QColor dimText{152, 167, 192};
inline constexpr QColor accent{255, 208, 102};
inline constexpr QColor harm{255, 112, 104};
inline constexpr QColor health{108, 208, 132};
inline constexpr QColor block{122, 174, 255};
inline constexpr QColor ink{186, 148, 255};
inline constexpr QColor frost{170, 228, 255};

/// Ties an enemy's panel to its seat.
QColor slotColour(int slot);
QColor withAlpha(QColor colour, double alpha);

struct TextStyle {
    int pixels = 13;
    QColor colour = text;
    bool bold = false;
    Qt::Alignment alignment = Qt::AlignCenter;
};

/// One line of plain text, made a little smaller and then elided if it does not fit.
void paintText(QPainter& painter, const QRectF& box, const QString& words, const TextStyle& style);
/// Wrapped plain text, made smaller and then cut short if it does not fit.
void paintParagraph(QPainter& painter, const QRectF& box, const QString& words,
                    const TextStyle& style);
void paintPanel(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline,
                double outlineWidth = 1);
/// A built-in sprite with a short text to its right or, in a tall box, below it. Where both do not
/// fit, the text stands alone in the sprite's colour.
void paintSymbol(QPainter& painter, const QRectF& box, const QString& sprite, const QColor& colour,
                 const QString& words);
void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width);

struct Vitals {
    int hp = 1;
    int maxHp = 1;
    int block = 0;
};

/// An HP bar, with any block at its right. `atRisk` of the HP is marked as about to be lost.
void paintVitals(QPainter& painter, QRectF box, const Vitals& vitals, const QColor& colour,
                 int atRisk = 0);

} // namespace frostline::battle_style
