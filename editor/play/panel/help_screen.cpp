#include "editor/play/panel/help_screen.h"

#include "editor/play/theme.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>

namespace frostline {
namespace {

void addSection(QFormLayout& column, const QString& heading, const KeyList& keys) {
    QLabel* title = plainLabel("heading", heading);
    title->setContentsMargins(0, column.rowCount() > 0 ? 10 : 0, 0, 2);
    column.addRow(title);
    for (const auto& [key, meaning] : keys) {
        column.addRow(plainLabel("key", key), plainLabel("meaning", meaning));
    }
}

} // namespace

HelpScreen::HelpScreen(const KeyList& dungeon, const KeyList& battle, const KeyList& general) {
    auto* left = new QFormLayout;
    auto* right = new QFormLayout;
    addSection(*left, tr("In the dungeon"), dungeon);
    addSection(*right, tr("In battle"), battle);
    addSection(*right, tr("Anywhere"), general);

    auto* columns = new QHBoxLayout;
    columns->setSpacing(28);
    for (QFormLayout* column : {left, right}) {
        column->setHorizontalSpacing(12);
        column->setVerticalSpacing(5);
        columns->addLayout(column);
    }
    card().addLayout(columns);
    card().addWidget(plainLabel("quiet", tr("Press any key or click to go on.")), 0,
                     Qt::AlignHCenter);
}

void HelpScreen::toggle() {
    if (isHidden()) {
        show();
        setFocus();
    } else {
        emit dismissed();
        hide();
    }
}

void HelpScreen::keyPressEvent(QKeyEvent* event) {
    // Shift is the first half of a second question mark.
    if (!event->isAutoRepeat() && event->key() != Qt::Key_Shift) {
        toggle();
    }
}

void HelpScreen::mousePressEvent(QMouseEvent*) {
    toggle();
}

} // namespace frostline
