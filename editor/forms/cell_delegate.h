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

signals:
    /// Effect text is being typed into a cell.
    void effectsTyped(const QString& text, frostline::EffectContext context) const;

private:
    std::optional<NumberHandle::Spot> spotAt(const QTableView& view, QPoint point) const;

    EditorContext context_;
    Document& document_;
    const TableModel& model_;
};

} // namespace frostline
