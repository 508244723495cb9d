#include "widgets/painted_icon.h"

#include <QIconEngine>
#include <QPainter>

namespace frostline {
namespace {

class PaintingEngine final : public QIconEngine {
public:
    explicit PaintingEngine(IconPainting painting) : painting_(std::move(painting)) {}

    QIconEngine* clone() const override { return new PaintingEngine(painting_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override {
        painter->save();
        painting_(*painter, rect, mode);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) {
            return {};
        }
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    IconPainting painting_;
};

} // namespace

QIcon paintedIcon(IconPainting painting) {
    return QIcon(new PaintingEngine(std::move(painting)));
}

} // namespace frostline
