#include "editor/screens/common/entity_rows.h"

#include "editor/forms/controls.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/entry_look.h"
#include "widgets/tool_tips.h"

#include <QPainter>

namespace frostline {
namespace {

constexpr int lookSize = 32;
constexpr int markSize = 16;

void paintLine(QPainter& painter, const QRect& line, const QString& text, const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, line.width()));
}

} // namespace

EntityRows::EntityRows(const Document& document, Path table, Listing listing, QObject* parent)
    : QAbstractListModel(parent), document_(document), table_(std::move(table)),
      listing_(std::move(listing)) {}

void EntityRows::setIds(std::vector<std::string> ids) {
    if (ids != ids_) {
        beginResetModel();
        ids_ = std::move(ids);
        endResetModel();
    } else if (!ids_.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

int EntityRows::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(ids_.size());
}

QVariant EntityRows::data(const QModelIndex& index, int role) const {
    const Project& project = document_.project();
    const std::string id = index.isValid() ? ids_[index.row()] : "";
    const Path entity = table_ / id;
    if (!document_.node(entity)) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return entryName(project, entity);
    case Qt::DecorationRole:
        return entityIcon(project, entity);
    case SummaryRole:
        return listing_.summary ? listing_.summary(project, id) : toQt(id);
    case ProblemIconRole: {
        const Problems problems = document_.problemsIn(entity);
        return problems.empty() ? QIcon() : severityIcon(problems.front().kind.severity);
    }
    case Qt::ToolTipRole: {
        const Problems problems = document_.problemsIn(entity);
        return plainToolTip(problems.empty() ? entryName(document_.project(), entity) + '\n' +
                                                   toQt(entity.toString())
                                             : problemLine(problems.front()));
    }
    default:
        return {};
    }
}

QSize EntityRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {120, std::max(lookSize, 2 * option.fontMetrics.height()) + 10};
}

void EntityRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state.testFlag(QStyle::State_Selected)) {
        QColor fill = option.palette.color(QPalette::Highlight);
        fill.setAlpha(option.state.testFlag(QStyle::State_HasFocus) ? 110 : 60);
        painter->setPen(Qt::NoPen);
        painter->setBrush(fill);
        painter->drawRoundedRect(option.rect.adjusted(0, 1, 0, -1), 5, 5);
    }
    QRect text = option.rect.adjusted(5, 5, -5, -5);
    const int middle = text.center().y() + 1;
    if (const auto look = index.data(Qt::DecorationRole).value<QIcon>(); !look.isNull()) {
        look.paint(painter, {text.left(), middle - lookSize / 2, lookSize, lookSize});
        text.setLeft(text.left() + lookSize + 8);
    }
    if (const auto mark = index.data(EntityRows::ProblemIconRole).value<QIcon>(); !mark.isNull()) {
        text.setRight(text.right() - markSize - 2);
        mark.paint(painter, {text.right() + 2, middle - markSize / 2, markSize, markSize});
    }
    text.setHeight(text.height() / 2);
    paintLine(*painter, text, index.data().toString(), option.palette.color(QPalette::Text));
    QFont small = option.font;
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter->setFont(small);
    paintLine(*painter, text.translated(0, text.height()),
              index.data(EntityRows::SummaryRole).toString(),
              option.palette.color(QPalette::PlaceholderText));
    painter->restore();
}

} // namespace frostline
