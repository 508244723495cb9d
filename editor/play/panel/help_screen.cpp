#include "editor/play/panel/help_screen.h"

#include "editor/play/panel/rules_reference.h"
#include "editor/play/theme.h"
#include "widgets/layouts.h"

#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>

namespace frostline {
namespace {

void addKeySection(QFormLayout& column, const QString& heading, const KeyList& keys) {
    QLabel* title = plainLabel("heading", heading);
    title->setContentsMargins(0, column.rowCount() > 0 ? 10 : 0, 0, 2);
    column.addRow(title);
    for (const auto& [key, meaning] : keys) {
        QLabel* label = plainLabel("meaning", meaning);
        label->setWordWrap(true);
        column.addRow(plainLabel("key", key), label);
    }
}

} // namespace

HelpScreen::HelpScreen() : keys_(scrolling(nullptr, Qt::StrongFocus)), rules_(new RulesReference) {
    auto* topics = new QStackedWidget;
    topics->addWidget(keys_);
    topics->addWidget(rules_);
    tabs().addTab(tr("Keys (?)"));
    tabs().addTab(tr("Rules (F1)"));
    card().addWidget(topics, 1);
    fillUpTo({960, 600});
    connect(&tabs(), &QTabBar::currentChanged, this, [this, topics](int index) {
        topics->setCurrentIndex(index);
        setFocusProxy(topics->currentWidget());
        setFocus();
    });
    setFocusProxy(keys_);
}

void HelpScreen::setKeys(const KeyList& dungeon, const KeyList& battle, const KeyList& general) {
    auto* left = new QFormLayout;
    auto* right = new QFormLayout;
    addKeySection(*left, tr("In the dungeon"), dungeon);
    addKeySection(*right, tr("In battle"), battle);
    addKeySection(*right, tr("Anywhere"), general);

    auto* hints = new QPushButton(tr("Show the battle hints again"));
    hints->setFocusPolicy(Qt::NoFocus);
    hints->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    left->addRow(hints);
    connect(hints, &QPushButton::clicked, this, [this] {
        emit hintsChosen();
        dismiss();
    });

    auto* sheet = new QWidget;
    auto* columns = layOutRow(sheet, {}, {.spacing = 28});
    for (QFormLayout* column : {left, right}) {
        column->setHorizontalSpacing(12);
        column->setVerticalSpacing(6);
        columns->addLayout(column, 1);
    }
    keys_->setWidget(sheet);
}

void HelpScreen::setRules(const Ruleset& rules) {
    rules_->setRules(rules);
}

void HelpScreen::toggle(Topic topic) {
    if (!isHidden() && tabs().currentIndex() == static_cast<int>(topic)) {
        dismiss();
    } else {
        tabs().setCurrentIndex(static_cast<int>(topic));
        open();
    }
}

void HelpScreen::keyPressEvent(QKeyEvent* event) {
    if (event->isAutoRepeat()) {
        return;
    }
    if (event->key() == Qt::Key_Question || event->key() == Qt::Key_F1) {
        toggle(event->key() == Qt::Key_F1 ? Topic::Rules : Topic::Keys);
    } else {
        Overlay::keyPressEvent(event);
    }
}

} // namespace frostline
