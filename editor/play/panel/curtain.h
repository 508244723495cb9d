#pragma once

#include "widgets/qt_fwd.h"

#include <QFrame>

namespace frostline {

/// Darkens the stage and shows a card in the middle of it.
class Curtain : public QFrame {
    Q_OBJECT

public:
    explicit Curtain(QWidget* parent = nullptr);

protected:
    QVBoxLayout& card() { return *card_; }
    /// Makes the card as large as there is room for, up to this, whatever is on it. The limit grows
    /// with `playScale`.
    void fillUpTo(QSize largest);
    void resizeEvent(QResizeEvent* event) override;

private:
    QVBoxLayout* card_;
    QSize largest_;
};

} // namespace frostline
