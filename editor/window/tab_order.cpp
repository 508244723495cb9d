#include "editor/window/tab_order.h"

#include <QWidget>

#include <algorithm>
#include <span>

namespace frostline {
namespace {

/// Sorts the widgets along the direction, and gives the first few that a straight cut parts from
/// the rest: all of them if there is no such cut.
std::span<QWidget*> firstBand(std::span<QWidget*> widgets, Qt::Orientation direction) {
    const auto extent = [&](const QWidget* widget) {
        const QRect rect = widget->geometry();
        return direction == Qt::Vertical ? std::pair(rect.top(), rect.bottom())
                                         : std::pair(rect.left(), rect.right());
    };
    std::ranges::stable_sort(widgets, {}, extent);
    std::size_t count = 1;
    for (int end = extent(widgets[0]).second;
         count < widgets.size() && extent(widgets[count]).first <= end; ++count) {
        end = std::max(end, extent(widgets[count]).second);
    }
    return widgets.first(count);
}

/// Cuts them into rows where it can, and else into columns.
void sortForReading(std::span<QWidget*> widgets) {
    if (widgets.size() < 2) {
        return;
    }
    for (const Qt::Orientation direction : {Qt::Vertical, Qt::Horizontal}) {
        if (const auto band = firstBand(widgets, direction); band.size() < widgets.size()) {
            sortForReading(band);
            sortForReading(widgets.subspan(band.size()));
            return;
        }
    }
}

QWidgetList childrenInReadingOrder(const QWidget& parent) {
    QWidgetList children = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget* child) { return child->isHidden() || child->isWindow(); });
    sortForReading({children.data(), static_cast<std::size_t>(children.size())});
    return children;
}

void collectStops(const QWidget& parent, QWidgetList& stops) {
    for (QWidget* child : childrenInReadingOrder(parent)) {
        const bool takesTab = child->isEnabled() && (child->focusPolicy() & Qt::TabFocus) != 0 &&
                              child->focusProxy() == nullptr;
        if (takesTab || child == parent.window()->focusWidget()) {
            stops << child;
        }
        collectStops(*child, stops);
    }
}

/// Qt also moves the focus on when its holder is hidden or disabled. It should then stay nearby,
/// or the screen's keys would go to the tool bar.
bool focusNear(const QWidget& lost) {
    for (QWidget* around = lost.parentWidget(); around != nullptr;
         around = around->parentWidget()) {
        QWidgetList stops;
        collectStops(*around, stops);
        stops.removeAll(&lost);
        if (around->isVisible() && !stops.empty()) {
            stops.front()->setFocus();
            return true;
        }
    }
    return false;
}

} // namespace

bool tabInReadingOrder(QWidget& window, bool isForward) {
    const QWidget* focused = window.focusWidget();
    if (focused != nullptr && !(focused->isVisible() && focused->isEnabled())) {
        return focusNear(*focused);
    }
    QWidgetList stops;
    collectStops(window, stops);
    if (stops.empty()) {
        return false;
    }
    if (!isForward) {
        std::ranges::reverse(stops);
    }
    QWidget* next = stops[(stops.indexOf(focused) + 1) % stops.size()];
    next->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    // Styles draw the focus only in a window where it has been moved by a key.
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    return true;
}

} // namespace frostline
