#include "editor/forms/cell_delegate.h"

#include "editor/forms/choice_editors.h"
#include "editor/forms/controls.h"
#include "editor/forms/effect_line.h"
#include "editor/forms/table_model.h"

#include <QComboBox>
#include <QPainter>
#include <QTableView>
#include <QtMath>

namespace frostline {

namespace {

/// Breaks the text into lines, and gives the corner that centres them in the area's height.
QPointF wrapInto(QTextLayout& layout, const QRect& area) {
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(std::max(area.width(), 40));
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return {1.0 * area.left(), area.top() + std::max((area.height() - height) / 2, 0.0)};
}

} // namespace

CellDelegate::CellDelegate(const EditorContext& context, const TableModel& model, QTableView* view)
    : QStyledItemDelegate(view), view_(*view), context_(context), document_(context.document),
      model_(model) {
    new NumberHandle(context, view->viewport(), [this](std::optional<QPoint> point) {
        return point ? spotAt(*point) : std::nullopt;
    });
}

QRect CellDelegate::textArea(const QModelIndex& index) const {
    const bool hasIcon = index.data(Qt::DecorationRole).isValid();
    return view_.visualRect(index).adjusted(hasIcon ? view_.iconSize().width() + 12 : 6, 0, -2, 0);
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QSize size = QStyledItemDelegate::sizeHint(option, index);
    if (fieldAt(model_.pathOf(index))->kind == FieldKind::Effects) {
        QTextLayout layout(index.data().toString(), view_.font());
        wrapInto(layout, textArea(index));
        size.setHeight(qCeil(layout.boundingRect().height()) + 6);
    }
    return size;
}

std::optional<NumberHandle::Spot> CellDelegate::spotAt(QPoint point) const {
    const QModelIndex index = view_.indexAt(point);
    const Node node = index.isValid() ? document_.node(model_.pathOf(index)) : Node();
    if (!node || node.field().kind != FieldKind::Effects) {
        return std::nullopt;
    }
    QTextLayout layout(index.data().toString(), view_.font());
    const QPointF within = point - wrapInto(layout, textArea(index));
    const int row = qFloor(within.y() / layout.lineAt(0).height());
    const QTextLine line = layout.lineAt(std::clamp(row, 0, layout.lineCount() - 1));
    const double x = within.x();
    return x <= line.naturalTextWidth() + 3
               ? std::optional(NumberHandle::Spot{model_.pathOf(index), line.xToCursor(x)})
               : std::nullopt;
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                                    const QModelIndex& index) const {
    const Path path = model_.pathOf(index);
    const Field& field = *fieldAt(path);
    if (field.kind == FieldKind::Effects) {
        auto* line = new EffectLine(document_, field.context, parent);
        connect(line, &QLineEdit::textEdited, this,
                [this, &field](const QString& text) { emit effectsTyped(text, field.context); });
        reportTyping(line, document_, [path] { return path; });
        connect(line, &EffectLine::stepped, this, [this, line, path] {
            document_.setLeaf(path, line->text().toStdString(), Merge::WithinGesture);
        });
        connect(line, &QObject::destroyed, &document_, &Document::endGesture);
        NumberHandle::addTo(line, context_, [path] { return path; });
        return line;
    }
    if (field.kind == FieldKind::Choice || field.kind == FieldKind::Reference) {
        auto* box = new QComboBox(parent);
        // Leaving the box is what commits a cell.
        connect(box, &QComboBox::activated, parent, qOverload<>(&QWidget::setFocus),
                Qt::QueuedConnection);
        return box;
    }
    QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
    if (auto* line = qobject_cast<QLineEdit*>(editor)) {
        reportTyping(line, document_, [path] { return path; });
    }
    return editor;
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (auto* box = qobject_cast<QComboBox*>(editor)) {
        listChoices(*box, document_.project(), model_.pathOf(index));
    } else if (auto* line = qobject_cast<EffectLine*>(editor);
               line != nullptr && line->hasFocus()) {
        // A number that is stepped or dragged comes back this way, and the cursor must stay on it.
        const int cursor = line->cursorPosition();
        line->setText(index.data(Qt::EditRole).toString());
        line->setCursorPosition(cursor);
        line->deselect();
    } else {
        QStyledItemDelegate::setEditorData(editor, index);
    }
}

void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model,
                                const QModelIndex& index) const {
    if (const auto* box = qobject_cast<QComboBox*>(editor)) {
        model->setData(index, box->currentData());
    } else {
        QStyledItemDelegate::setModelData(editor, model, index);
    }
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const Field& field = *fieldAt(model_.pathOf(index));
    if (field.kind != FieldKind::Effects) {
        QStyledItemDelegate::paint(painter, option, index);
        return;
    }
    QStyleOptionViewItem cell = option;
    initStyleOption(&cell, index);
    const QString text = std::exchange(cell.text, {});
    cell.widget->style()->drawControl(QStyle::CE_ItemViewItem, &cell, painter, cell.widget);
    QTextLayout layout(text, view_.font());
    layout.setFormats(EffectHelp(document_.project(), field.context).formats(text, cell.palette));
    const QPointF corner = wrapInto(layout, textArea(index));
    painter->save();
    painter->setClipRect(cell.rect);
    painter->setPen(cell.palette.color(QPalette::Text));
    layout.draw(painter, corner);
    painter->restore();
}

} // namespace frostline
