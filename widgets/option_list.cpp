#include "widgets/option_list.h"

#include "widgets/battle/battle_style.h"
#include "widgets/tool_tips.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace frostline {
namespace {

namespace style = battle_style;

constexpr int lineHeight = 18;
constexpr QSize slot(164, 250);
constexpr int lowestSlot = 205;

void paintPlainOption(QPainter& painter, const QRectF& box, const OptionFace& face,
                      bool highlighted) {
    style::paintPanel(painter, box, style::raised, highlighted ? style::accent : style::edge,
                      highlighted ? 3 : 1);
    const QRectF inside = box.adjusted(7, 5, -7, -5);
    const double side = inside.width() * 0.3;
    style::paintParagraph(painter, {inside.topLeft(), QSizeF(inside.width(), 32)}, face.card.name,
                          {13, style::text, true});
    paintLook(painter, {inside.center().x() - side / 2, inside.top() + 33, side, side}, *face.look);
    style::paintParagraph(painter,
                          inside.adjusted(0, 36 + side, 0, face.card.badge.isEmpty() ? 0 : -14),
                          face.card.effects, {12, style::text});
    style::paintText(painter, inside, face.card.badge,
                     {11, style::dimText, true, Qt::AlignHCenter | Qt::AlignBottom});
}

class OptionDelegate final : public QStyledItemDelegate {
public:
    explicit OptionDelegate(OptionList& list) : QStyledItemDelegate(&list), list_(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return list_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const OptionFace& face = list_.faces()[index.row()];
        const QRectF box = QRectF(option.rect).adjusted(6, 6, -6, -2 * lineHeight - 4);
        const bool highlighted =
            (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) != 0;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (face.look) {
            paintPlainOption(*painter, box, face, highlighted);
        } else {
            paintCard(*painter, box, face.card, highlighted);
        }
        if (!face.isAvailable) {
            style::paintPanel(*painter, box, style::withAlpha(style::ground, 0.45), Qt::transparent,
                              0);
        }
        QRectF line(option.rect.left(), box.bottom() + 3, option.rect.width(), lineHeight);
        if (!face.price.isEmpty()) {
            style::paintText(*painter, line, face.price, {14, style::accent, true});
            line.translate(0, lineHeight);
        }
        style::paintText(*painter, line, face.note,
                         {12, face.isAvailable ? style::text : style::harm});
        painter->restore();
    }

private:
    const OptionList& list_;
};

} // namespace

OptionList::OptionList() {
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setMouseTracking(true);
    setItemDelegate(new OptionDelegate(*this));
    setStyleSheet(
        QString("QListWidget { background: %1; border: none; }").arg(style::ground.name()));
    setGridSize(slot);
}

void OptionList::setFaces(std::vector<OptionFace> faces) {
    clear();
    faces_ = std::move(faces);
    for (const OptionFace& face : faces_) {
        auto* item = new QListWidgetItem(face.card.name, this);
        item->setToolTip(titledToolTip(face.card.tip));
        item->setData(Qt::AccessibleDescriptionRole,
                      QStringList{face.card.effects, face.price, face.note}.join(' '));
    }
}

void OptionList::fitInto(QSize room) {
    // A view keeps room for its scroll bar, shown or not.
    constexpr int slack = 20;
    const int across = std::clamp(count(), 1, std::max((room.width() - slack) / slot.width(), 1));
    const int rows = (std::max(count(), 1) + across - 1) / across;
    setGridSize({slot.width(), std::clamp((room.height() - 2) / rows, lowestSlot, slot.height())});
    setFixedSize(across * slot.width() + slack,
                 std::min(rows * gridSize().height() + 2, std::max(room.height(), 120)));
}

} // namespace frostline
