#include "editor/play/panel/curtain.h"

#include "editor/play/theme.h"

#include <QGridLayout>

namespace frostline {

Curtain::Curtain(QWidget* parent) : QFrame(parent), card_(new QVBoxLayout) {
    setObjectName("curtain");
    setFocusPolicy(Qt::ClickFocus);
    // Showing it must not resize the window.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* frame = new QFrame;
    frame->setObjectName("card");
    frame->setLayout(card_);
    card_->setContentsMargins(28, 20, 28, 20);
    card_->setSpacing(14);
    (new QGridLayout(this))->addWidget(frame, 0, 0, Qt::AlignCenter);
}

void Curtain::fillUpTo(QSize largest) {
    largest_ = largest;
    layout()->setAlignment(card_->parentWidget(), {});
}

void Curtain::resizeEvent(QResizeEvent*) {
    if (largest_.isValid()) {
        card_->parentWidget()->setMaximumSize(largest_ * playScale(size()));
    }
}

} // namespace frostline
