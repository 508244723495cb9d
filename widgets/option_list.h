#pragma once

#include "widgets/battle/card.h"
#include "widgets/looks.h"

#include <QListWidget>

#include <optional>

namespace frostline {

/// An option of a choice as a card. All its text is plain.
struct OptionFace {
    /// A page is drawn as in the hand. Anything else has a `look`, and of the card only its name,
    /// effects, badge and tip.
    CardFace card;
    std::optional<Look> look;
    /// The two lines below it, such as its price and why it cannot be taken.
    QString price;
    QString note;
    bool isAvailable = true;
};

/// Options side by side, on a dark ground, in as many rows as they need. Its grid
/// size is that of one option with the lines below it.
class OptionList : public QListWidget {
    Q_OBJECT

public:
    OptionList();

    /// None is current afterwards.
    void setFaces(std::vector<OptionFace> faces);
    const std::vector<OptionFace>& faces() const { return faces_; }
    /// Takes the size that its options need, with lower cards if the room is short.
    void fitInto(QSize room);

protected:
    /// The second click would land on whatever card has taken the first one's place.
    void mouseDoubleClickEvent(QMouseEvent*) override {}

private:
    std::vector<OptionFace> faces_;
};

} // namespace frostline
