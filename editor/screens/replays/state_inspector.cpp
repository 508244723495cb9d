#include "editor/screens/replays/state_inspector.h"

#include "core/run/state_description.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/replays/playhead.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QTreeWidget>

namespace frostline {
namespace {

enum StateColumn { KeyColumn, ValueColumn };
constexpr int pathRole = Qt::UserRole;
constexpr int changedRole = Qt::UserRole + 1;
constexpr QColor changeColour(0xe8, 0xa8, 0x2c, 70);

QJsonValue stateOf(const Game& game) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(stateText(game))).object();
}

/// A list of numbers, such as a cell, reads best on one line.
bool isBranch(const QJsonValue& value) {
    return value.isObject() || (value.isArray() && !value[0].isDouble());
}

/// Of both, because the description leaves out what has become 0 or empty.
QStringList keysOf(const QJsonValue& before, const QJsonValue& now) {
    QStringList keys = before.toObject().keys() + now.toObject().keys();
    keys.sort();
    keys.removeDuplicates();
    if (isBranch(before) || isBranch(now)) {
        const qsizetype size = std::max(before.toArray().size(), now.toArray().size());
        for (qsizetype index = 0; index < size; ++index) {
            keys << QString::number(index);
        }
    }
    return keys;
}

QJsonValue memberOf(const QJsonValue& value, const QString& key) {
    return value.isArray() ? value[key.toInt()] : value[key];
}

QString leafText(const QJsonValue& value, const QJsonValue& other) {
    if (value.isUndefined()) {
        return other.isDouble() ? "0" : other.isBool() ? "false" : StateInspector::tr("none");
    }
    return value.isArray() ? value.toVariant().toStringList().join(", ")
                           : value.toVariant().toString();
}

/// A list's length, or the id that a record is about.
QString branchText(const QJsonValue& value) {
    if (value.isArray()) {
        return QString("[%1]").arg(value.toArray().size());
    }
    for (const char* key : {"enemy", "item", "page", "status", "zone"}) {
        if (const QJsonValue id = value[QLatin1String(key)]; id.isString()) {
            return id.toString();
        }
    }
    return value.isUndefined() ? StateInspector::tr("none") : QString();
}

QString pathOf(const QTreeWidgetItem& item) {
    return item.data(KeyColumn, pathRole).toString();
}

} // namespace

StateInspector::StateInspector(const Playhead& playhead)
    : playhead_(playhead), filter_(filterBox(tr("Field or value"))),
      changedOnly_(new QCheckBox(tr("Changed only"))), tree_(new QTreeWidget) {
    changedOnly_->setToolTip(tr("Shows only what the last command changed."));
    tree_->setHeaderLabels({tr("Field"), tr("Value")});
    tree_->setAccessibleName(tr("State"));
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(14);
    tree_->setColumnWidth(KeyColumn, 160);
    setFocusProxy(tree_);

    layOutColumn(this, {newRow({{filter_, 1}, changedOnly_}), {tree_, 1}}, {noMargins});

    connect(filter_, &QLineEdit::textChanged, this, &StateInspector::showState);
    connect(filter_, &QLineEdit::returnPressed, tree_, qOverload<>(&QWidget::setFocus));
    connect(changedOnly_, &QCheckBox::toggled, this, &StateInspector::showState);
    connect(tree_, &QTreeWidget::itemExpanded, this, &StateInspector::noteExpansion);
    connect(tree_, &QTreeWidget::itemCollapsed, this, &StateInspector::noteExpansion);
    connect(&playhead, &Playhead::moved, this, &StateInspector::showState);
}

void StateInspector::showState() {
    if (!isVisible() || !playhead_.replay()) {
        return;
    }
    const Game before = playhead_.playback().gameAt(std::max(playhead_.position() - 1, 0));
    QTreeWidgetItem& root = *tree_->invisibleRootItem();
    showMembers(root, stateOf(before), stateOf(playhead_.game()));
    for (int index = 0; index < root.childCount(); ++index) {
        applyFilter(*root.child(index));
    }
}

/// Keeps the items that stay, and with them the selection and the scrolling.
void StateInspector::showMembers(QTreeWidgetItem& parent, const QJsonValue& before,
                                 const QJsonValue& now) {
    const QStringList keys = keysOf(before, now);
    for (int index = parent.childCount() - 1; index >= 0; --index) {
        if (!keys.contains(parent.child(index)->text(KeyColumn))) {
            delete parent.child(index);
        }
    }
    const QString prefix = pathOf(parent).isEmpty() ? QString() : pathOf(parent) + '.';
    for (int index = 0; index < keys.size(); ++index) {
        const QString& key = keys[index];
        if (index == parent.childCount() || parent.child(index)->text(KeyColumn) != key) {
            auto* item = new QTreeWidgetItem(QStringList{key});
            item->setData(KeyColumn, pathRole, prefix + key);
            item->setToolTip(KeyColumn, plainToolTip(prefix + key));
            parent.insertChild(index, item);
        }
        showValue(*parent.child(index), memberOf(before, key), memberOf(now, key));
    }
}

void StateInspector::showValue(QTreeWidgetItem& item, const QJsonValue& before,
                               const QJsonValue& now) {
    const bool isChanged = before != now;
    QString text = leafText(now, before);
    if (isBranch(before) || isBranch(now)) {
        text = branchText(now);
    } else if (isChanged) {
        text = tr("%1 (was %2)").arg(text, leafText(before, now));
    }
    item.setText(ValueColumn, text);
    item.setToolTip(ValueColumn, plainToolTip(text));
    item.setData(KeyColumn, changedRole, isChanged);
    for (const StateColumn column : {KeyColumn, ValueColumn}) {
        item.setData(column, Qt::BackgroundRole, isChanged ? QVariant(changeColour) : QVariant());
    }
    showMembers(item, before, now);
}

bool StateInspector::applyFilter(QTreeWidgetItem& item) {
    const QString text = filter_->text().trimmed();
    bool isShown = (pathOf(item).contains(text, Qt::CaseInsensitive) ||
                    item.text(ValueColumn).contains(text, Qt::CaseInsensitive)) &&
                   (!changedOnly_->isChecked() || item.data(KeyColumn, changedRole).toBool());
    for (int index = 0; index < item.childCount(); ++index) {
        isShown |= applyFilter(*item.child(index));
    }
    if (item.isHidden() == isShown) {
        item.setHidden(!isShown);
    }
    if (item.childCount() > 0) {
        item.setExpanded(isFiltered() || expanded_.contains(pathOf(item)));
    }
    return isShown;
}

bool StateInspector::isFiltered() const {
    return changedOnly_->isChecked() || !filter_->text().trimmed().isEmpty();
}

void StateInspector::noteExpansion(const QTreeWidgetItem* item) {
    if (isFiltered()) {
        return;
    }
    if (item->isExpanded()) {
        expanded_.insert(pathOf(*item));
    } else {
        expanded_.remove(pathOf(*item));
    }
}

} // namespace frostline
