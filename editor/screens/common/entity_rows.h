#pragma once

#include "editor/screens/common/entity_list.h"

#include <QAbstractListModel>
#include <QStyledItemDelegate>

namespace frostline {

/// The rows of an EntityList. Names and looks are fetched only for the rows in view.
class EntityRows : public QAbstractListModel {
public:
    enum Role { SummaryRole = Qt::UserRole, ProblemIconRole };

    EntityRows(const Document& document, Path table, Listing listing, QObject* parent);

    const std::vector<std::string>& ids() const { return ids_; }
    void setIds(std::vector<std::string> ids);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Document& document_;
    Path table_;
    Listing listing_;
    std::vector<std::string> ids_;
};

/// Draws a row as its look, its name above its summary, and the mark of its worst problem.
class EntityRowDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace frostline
