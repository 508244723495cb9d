#include "editor/screens/balance/captioned_picture.h"

#include <QPainter>
#include <QTreeWidget>

namespace frostline {
namespace {

constexpr int margin = 12;

/// A table is drawn with the rows that are scrolled out of view, up to a limit.
QImage wholeImageOf(QWidget* part) {
    constexpr int mostRows = 1000;
    const QSize shown = part->size();
    if (const auto* table = qobject_cast<QTreeWidget*>(part)) {
        const int rows = std::min(table->topLevelItemCount(), mostRows);
        part->resize(shown.width(), shown.height() - table->viewport()->height() +
                                        rows * table->sizeHintForRow(0));
    }
    QImage image = part->grab().toImage();
    part->resize(shown);
    return image;
}

} // namespace

QImage captionedPicture(const QWidget& host, const QString& caption,
                        const QList<QWidget*>& widgets) {
    QList<QImage> parts;
    std::ranges::transform(widgets, std::back_inserter(parts), wholeImageOf);
    QSize size;
    for (const QImage& part : parts) {
        const QSize own = part.deviceIndependentSize().toSize();
        size = {std::max(size.width(), own.width()), size.height() + own.height() + margin};
    }
    QRect room =
        host.fontMetrics().boundingRect({0, 0, size.width(), 0}, Qt::TextWordWrap, caption);
    room = {margin, margin, size.width(), room.height()};

    QImage image((size + QSize(2 * margin, room.height() + 2 * margin)) * host.devicePixelRatio(),
                 QImage::Format_RGB32);
    image.setDevicePixelRatio(host.devicePixelRatio());
    image.fill(host.palette().color(QPalette::Window));
    QPainter painter(&image);
    painter.setFont(host.font());
    painter.setPen(host.palette().color(QPalette::WindowText));
    painter.drawText(room, Qt::TextWordWrap, caption);
    int top = room.bottom() + margin;
    for (const QImage& part : parts) {
        painter.drawImage(margin, top, part);
        top += qRound(part.deviceIndependentSize().height()) + margin;
    }
    return image;
}

} // namespace frostline
