#pragma once

#include <QFrame>

class QVBoxLayout;

namespace frostline {

/// Darkens the stage and shows a card in the middle of it.
class Curtain : public QFrame {
    Q_OBJECT

public:
    explicit Curtain(QWidget* parent = nullptr);

protected:
    QVBoxLayout& card() { return *card_; }

private:
    QVBoxLayout* card_;
};

} // namespace frostline
