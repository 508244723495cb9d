#include "editor/play/panel/overlay.h"

#include "widgets/layouts.h"

#include <QKeyEvent>
#include <QPushButton>

namespace frostline {

Overlay::Overlay() : tabs_(new TurningTabs) {
    auto* closer = new QPushButton(tr("Close (Esc)"));
    closer->setObjectName("close");
    closer->setFocusPolicy(Qt::NoFocus);
    connect(closer, &QPushButton::clicked, this, &Overlay::dismiss);

    auto* header = newRow({tabs_, Stretch(), closer});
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

void Overlay::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
    } else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        tabs_->turn(event->key() == Qt::Key_Right ? 1 : -1);
    }
}

void Overlay::mousePressEvent(QMouseEvent* event) {
    if (!card().parentWidget()->geometry().contains(event->pos())) {
        dismiss();
    }
}

bool Overlay::focusNextPrevChild(bool next) {
    tabs_->turn(next ? 1 : -1);
    return true;
}

} // namespace frostline
