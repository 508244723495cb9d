#include "editor/play/panel/overlay.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QTabBar>

namespace frostline {

Overlay::Overlay() : tabs_(new QTabBar) {
    tabs_->setFocusPolicy(Qt::NoFocus);
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    auto* closer = new QPushButton(tr("Close (Esc)"));
    closer->setObjectName("close");
    closer->setFocusPolicy(Qt::NoFocus);
    connect(closer, &QPushButton::clicked, this, &Overlay::dismiss);

    auto* header = new QHBoxLayout;
    header->addWidget(tabs_);
    header->addStretch();
    header->addWidget(closer);
    card().setContentsMargins(20, 14, 20, 14);
    card().setSpacing(10);
    card().addLayout(header);
    hide();
}

void Overlay::open() {
    show();
    setFocus();
}

void Overlay::dismiss() {
    if (!isHidden()) {
        emit dismissed();
        hide();
    }
}

void Overlay::turnTab(int step) {
    tabs_->setCurrentIndex((tabs_->currentIndex() + step + tabs_->count()) % tabs_->count());
}

void Overlay::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        turnTab(event->key() == Qt::Key_Right ? 1 : -1);
    }
}

void Overlay::mousePressEvent(QMouseEvent* event) {
    if (!card().parentWidget()->geometry().contains(event->pos())) {
        dismiss();
    }
}

bool Overlay::focusNextPrevChild(bool next) {
    turnTab(next ? 1 : -1);
    return true;
}

} // namespace frostline
