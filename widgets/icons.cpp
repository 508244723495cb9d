#include "widgets/icons.h"

#include "widgets/painted_icon.h"

#include <QFile>
#include <QGuiApplication>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace frostline {
namespace {

QColor inkFor(QIcon::Mode mode) {
    const QPalette palette = QGuiApplication::palette();
    if (mode == QIcon::Selected) {
        return palette.color(QPalette::HighlightedText);
    }
    return palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                         QPalette::WindowText);
}

} // namespace

QIcon appIcon(const QString& name) {
    QFile file(":/icons/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    return paintedIcon(
        [svg = file.readAll()](QPainter& painter, const QRect& rect, QIcon::Mode mode) {
            const QByteArray ink = '"' + inkFor(mode).name().toLatin1() + '"';
            QSvgRenderer renderer(QByteArray(svg).replace("\"#000\"", ink));
            renderer.setAspectRatioMode(Qt::KeepAspectRatio);
            renderer.render(&painter, rect);
        });
}

} // namespace frostline
