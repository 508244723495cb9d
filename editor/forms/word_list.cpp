#include "editor/forms/word_list.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>

namespace frostline {
namespace {

constexpr int mostWordsShown = 10;

} // namespace

WordList::WordList(QLineEdit& line) : QTreeWidget(line.window()), line_(line) {
    hide();
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemClicked, this,
            [this](const QTreeWidgetItem* item) { emit chosen(item->text(0)); });
    connect(&line, &QObject::destroyed, this, &QWidget::hide);
    connect(&line, &QObject::destroyed, this, &QObject::deleteLater);
    // Installed last, so it is asked before a table's delegate, which would take Enter and Tab.
    line.installEventFilter(this);
}

void WordList::offer(const std::vector<Completion>& words) {
    if (words.empty()) {
        hide();
        return;
    }
    clear();
    for (const auto& [word, meaning] : words) {
        auto* item = new QTreeWidgetItem(this, {word, meaning});
        item->setFont(0, line_.font());
        item->setForeground(1, palette().placeholderText());
    }
    setCurrentItem(topLevelItem(0));
    show();
    placeAtCursor();
    raise();
}

QStringList WordList::words() const {
    QStringList words;
    for (int row = 0; isVisible() && row < topLevelItemCount(); ++row) {
        words << topLevelItem(row)->text(0);
    }
    return words;
}

/// Below the box, or above it where there is more room.
void WordList::placeAtCursor() {
    const QRect room = parentWidget()->rect();
    const QRect box(line_.mapTo(parentWidget(), QPoint()), line_.size());
    const int wanted =
        std::min(topLevelItemCount(), mostWordsShown) * sizeHintForRow(0) + 2 * frameWidth();
    const int below = room.bottom() - box.bottom();
    const bool goesBelow = wanted <= below || below >= box.top();
    resize(std::min(sizeHintForColumn(0) + sizeHintForColumn(1) + 32, room.width()),
           std::min(wanted, goesBelow ? below : box.top()));
    const int cursor = line_.inputMethodQuery(Qt::ImCursorRectangle).toRect().left();
    move(std::clamp(box.left() + cursor - 12, 0, room.width() - width()),
         goesBelow ? box.bottom() + 1 : box.top() - height());
}

bool WordList::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &line_ || isHidden()) {
        return QTreeWidget::eventFilter(watched, event);
    }
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        event->setAccepted(static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape);
        return event->isAccepted();
    case QEvent::KeyPress:
        return takesKey(static_cast<QKeyEvent*>(event)->key());
    case QEvent::FocusOut:
    case QEvent::Hide:
    case QEvent::MouseButtonPress:
    case QEvent::Wheel:
        hide();
        return false;
    default:
        return false;
    }
}

bool WordList::takesKey(int key) {
    switch (key) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Tab:
        emit chosen(currentItem()->text(0));
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        setCurrentIndex(moveCursor(key == Qt::Key_Up ? MoveUp : MoveDown, {}));
        return true;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        setCurrentIndex(moveCursor(key == Qt::Key_PageUp ? MovePageUp : MovePageDown, {}));
        return true;
    case Qt::Key_Escape:
    case Qt::Key_Left:
    case Qt::Key_Right:
    case Qt::Key_Home:
    case Qt::Key_End:
        hide();
        return key == Qt::Key_Escape;
    default:
        return false;
    }
}

} // namespace frostline
