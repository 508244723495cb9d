#include "editor/screens/common/control_row.h"

#include "editor/forms/controls.h"
#include "widgets/tool_tips.h"

#include <QComboBox>
#include <QLineEdit>

namespace frostline {

ControlRow::ControlRow(QWidget* parent) : QHBoxLayout(parent) {
    setContentsMargins(0, 0, 0, 0);
    setSpacing(5);
}

void ControlRow::add(const QString& title, QWidget* input, const QString& name,
                     const QString& help) {
    if (!title.isEmpty()) {
        QLabel* label = textLabel(title);
        label->setBuddy(input);
        addSpacing(isEmpty() ? 0 : 7);
        addWidget(label);
    }
    input->setObjectName(name);
    input->setToolTip(plainToolTip(help));
    guardInput(input);
    addWidget(input);
}

QComboBox* narrowChoice(int characters) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(characters);
    box->setIconSize({0, 0});
    box->setMaxVisibleItems(26);
    return box;
}

QLineEdit* narrowLine(int digits) {
    auto* line = new QLineEdit;
    line->setFixedWidth(line->fontMetrics().horizontalAdvance(QString(digits + 2, '0')));
    return line;
}

} // namespace frostline
