#include "editor/screens/common/screen_controls.h"

#include "editor/text/core_text.h"
#include "widgets/icons.h"

#include <QAction>
#include <QComboBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace frostline {

QAction* keyedAction(QObject* owner, const QString& icon, const QString& text,
                     const QKeySequence& keys) {
    auto* action = new QAction(appIcon(icon), text, owner);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setToolTip(
        QCoreApplication::translate("ScreenControls", "%1 (%2)", "an action and its keys")
            .arg(captionOf(text), keys.toString(QKeySequence::NativeText)));
    return action;
}

QAction* separatorAction(QObject* owner) {
    auto* action = new QAction(owner);
    action->setSeparator(true);
    return action;
}

QToolButton* captionedButton(QAction* action) {
    QToolButton* button = actionButton(action, Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(false);
    return button;
}

QLabel* sentenceLabel(const QString& objectName, TextRole role) {
    QLabel* label = textLabel({}, role);
    label->setObjectName(objectName);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QLabel* lineLabel(const QString& objectName, TextRole role) {
    QLabel* label = textLabel({}, role);
    label->setObjectName(objectName);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QLineEdit* filterBox(const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setObjectName("filter");
    box->setPlaceholderText(placeholder);
    box->setAccessibleName(placeholder);
    box->setClearButtonEnabled(true);
    box->addAction(appIcon("search"), QLineEdit::LeadingPosition);
    return box;
}

QComboBox* enumChoice(std::span<const EnumName> names, int chosen) {
    auto* box = new QComboBox;
    for (const EnumName& name : names) {
        box->addItem(translated(name.label));
    }
    box->setCurrentIndex(chosen);
    return box;
}

QTreeWidget* plainTable(const QString& objectName, const QStringList& columns) {
    auto* table = new QTreeWidget;
    table->setObjectName(objectName);
    table->setAccessibleName(columns.front());
    table->setHeaderLabels(columns);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(true);
    table->setAllColumnsShowFocus(true);
    table->setStyleSheet("QTreeView::item { padding: 3px 14px 3px 2px; }");
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

QTreeWidgetItem* addHeading(QTreeWidget* table, const QString& title) {
    auto* heading = new QTreeWidgetItem(table, {title});
    QFont bold = table->font();
    bold.setBold(true);
    heading->setFont(0, bold);
    heading->setFlags(Qt::ItemIsEnabled);
    heading->setFirstColumnSpanned(true);
    return heading;
}

QString askForFileToSave(QWidget* parent, const QString& title, const QString& filter,
                         const QString& name, const QString& suffix, const QString& folder) {
    QFileDialog dialog(parent, title, folder, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst() : QString();
}

} // namespace frostline
