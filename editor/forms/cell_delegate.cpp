#include "editor/forms/cell_delegate.h"

#include "editor/forms/choice_editors.h"
#include "editor/forms/controls.h"
#include "editor/forms/effect_line.h"
#include "editor/forms/table_model.h"

#include <QComboBox>
#include <QPainter>
#include <QTableView>

namespace frostline {

namespace {

int textIndent(bool hasIcon, QSize iconSize) {
    return hasIcon ? iconSize.width() + 12 : 6;
}

} // namespace

CellDelegate::CellDelegate(const EditorContext& context, const TableModel& model, QTableView* view)
    : QStyledItemDelegate(view), context_(context), document_(context.document), model_(model) {
    new NumberHandle(context, view->viewport(), [this, view](std::optional<QPoint> point) {
        return point ? spotAt(*view, *point) : std::nullopt;
    });
}

std::optional<NumberHandle::Spot> CellDelegate::spotAt(const QTableView& view, QPoint point) const {
    const QModelIndex index = view.indexAt(point);
    const Node node = index.isValid() ? document_.node(model_.pathOf(index)) : Node();
    if (!node || node.field().kind != FieldKind::Effects) {
        return std::nullopt;
    }
    const int x = point.x() - view.visualRect(index).left() -
                  textIndent(index.data(Qt::DecorationRole).isValid(), view.iconSize());
    QTextLayout layout(index.data().toString(), view.font());
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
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
    const int indent = textIndent(!cell.icon.isNull(), cell.decorationSize);
    const QRect area = cell.rect.adjusted(indent, 0, -2, 0);

    QTextLayout layout(cell.fontMetrics.elidedText(text, Qt::ElideRight, area.width()), cell.font);
    layout.setFormats(EffectHelp(document_.project(), field.context).formats(text, cell.palette));
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    painter->save();
    painter->setPen(cell.palette.color(QPalette::Text));
    layout.draw(painter, {1.0 * area.left(), area.top() + (area.height() - line.height()) / 2});
    painter->restore();
}

} // namespace frostline
