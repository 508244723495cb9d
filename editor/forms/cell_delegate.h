#pragma once

#include "editor/document/document.h"
#include "editor/forms/number_handle.h"

#include <QStyledItemDelegate>

class QTableView;

namespace frostline {

class TableModel;

/// Draws and edits a TableModel's cells: effect text as in a form, and a choice from a list.
class CellDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    CellDelegate(const EditorContext& context, const TableModel& model, QTableView* view);

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model,
                      const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;

    /// Effect text wraps, and needs the height for that in its column.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

signals:
    /// Effect text is being typed into a cell.
    void effectsTyped(const QString& text, frostline::EffectContext context) const;

private:
    std::optional<NumberHandle::Spot> spotAt(QPoint point) const;
    /// Where a cell's effect text may go, in the viewport.
    QRect textArea(const QModelIndex& index) const;

    const QTableView& view_;
    EditorContext context_;
    Document& document_;
    const TableModel& model_;
};

} // namespace frostline
