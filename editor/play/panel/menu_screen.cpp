#include "editor/play/panel/menu_screen.h"

#include "editor/play/theme.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>
#include <QTreeWidget>

namespace frostline {
namespace {

constexpr int iconSide = 24;
constexpr int letterColumn = 0;
constexpr int nameColumn = 1;
constexpr int noteColumn = 2;

QTreeWidget* createLines() {
    auto* lines = new QTreeWidget;
    lines->setColumnCount(3);
    lines->setHeaderHidden(true);
    lines->setRootIsDecorated(false);
    lines->setFocusPolicy(Qt::NoFocus);
    lines->setMinimumWidth(260);
    lines->header()->setStretchLastSection(false);
    lines->header()->resizeSection(letterColumn, 28);
    lines->header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    lines->header()->setSectionResizeMode(noteColumn, QHeaderView::ResizeToContents);
    return lines;
}

QTreeWidgetItem* lineFor(const MenuLine& choice, const QString& letter) {
    auto* line = new QTreeWidgetItem({letter, choice.name.simplified(), choice.note + ' '});
    QIcon icon(pixmapOf(choice.look, 2 * iconSide));
    icon.addPixmap(pixmapOf(choice.look, 2 * iconSide), QIcon::Selected);
    line->setIcon(nameColumn, icon);
    line->setForeground(letterColumn, colourOf(Tone::Warning));
    line->setTextAlignment(letterColumn, Qt::AlignCenter);
    line->setForeground(noteColumn, colourOf(Tone::Quiet));
    line->setTextAlignment(noteColumn, Qt::AlignRight | Qt::AlignVCenter);
    return line;
}

} // namespace

MenuScreen::MenuScreen(const QString& name, QKeyCombination ownKey)
    : ownKey_(ownKey), lines_(createLines()), name_(plainLabel("heading")),
      description_(plainLabel("description")), obstacle_(plainLabel("obstacle")),
      button_(new QPushButton) {
    setAccessibleName(name);
    if (ownKey.keyboardModifiers() == Qt::NoModifier) {
        letters_.remove(QKeySequence(ownKey).toString(), Qt::CaseInsensitive);
    }
    auto* columns = newRow({{lines_, 6}, {createDetails(), 5}}, {.spacing = 18});
    card().addLayout(columns, 1);
    QLabel* keys = plainLabel("quiet", tr("A letter or the arrows select; the letter again or "
                                          "Enter confirms; Tab turns the list."));
    keys->setWordWrap(true);
    card().addWidget(keys);
    fillUpTo({740, 500});

    connect(&tabs(), &QTabBar::currentChanged, this, &MenuScreen::showList);
    connect(lines_, &QTreeWidget::currentItemChanged, this, &MenuScreen::showCurrent);
    connect(lines_, &QTreeWidget::itemDoubleClicked, this, [this] {
        // A double click is too quick for a warning to be read.
        if (current()->warning.isEmpty()) {
            chooseCurrent();
        }
    });
    connect(button_, &QPushButton::clicked, this, &MenuScreen::chooseCurrent);
}

QLayout* MenuScreen::createDetails() {
    for (QLabel* label : {name_, description_, obstacle_}) {
        label->setWordWrap(true);
    }
    description_->setAlignment(Qt::AlignTop);
    button_->setObjectName("choose");
    button_->setFocusPolicy(Qt::NoFocus);

    return newColumn({name_, {scrolling(description_), 1}, obstacle_, button_}, {.spacing = 8});
}

void MenuScreen::offer(std::vector<MenuList> lists, const Game& game) {
    lines_->clear();
    lists_ = std::move(lists);
    game_ = game;
    const QSignalBlocker blocker(tabs());
    for (int index = 0; index < std::ssize(lists_); ++index) {
        if (index == tabs().count()) {
            tabs().addTab({});
        }
        tabs().setTabText(index, lists_[index].title);
    }
    tabs().setCurrentIndex(0);
    showList();
    open();
}

void MenuScreen::showList() {
    const double scale = playScale(parentWidget() != nullptr ? parentWidget()->size() : size());
    lines_->setIconSize(QSize(iconSide, iconSide) * scale);
    lines_->clear();
    shownList_ = tabs().currentIndex();
    for (const MenuLine& choice : lists_[shownList_].lines) {
        lines_->addTopLevelItem(lineFor(choice, letters_.mid(lines_->topLevelItemCount(), 1)));
    }
    lines_->setCurrentItem(lines_->topLevelItem(0));
    showCurrent();
}

const MenuLine* MenuScreen::current() const {
    const int row = lines_->currentIndex().row();
    return row < 0 ? nullptr : &lists_[shownList_].lines[row];
}

void MenuScreen::showCurrent() {
    isArmed_ = false;
    const MenuLine* line = current();
    const MenuLine choice =
        line != nullptr ? *line : MenuLine{.description = lists_[shownList_].whenEmpty};
    name_->setText(choice.name);
    name_->setVisible(line != nullptr);
    description_->setText(QString(choice.description).trimmed().replace('\n', "\n\n"));
    const QString obstacle = choice.command ? obstacleTo(*choice.command) : QString();
    obstacle_->setText(obstacle.isEmpty() ? choice.warning : obstacle);
    button_->setText(tr("%1 (Enter)").arg(choice.verb));
    button_->setVisible(choice.command.has_value());
    button_->setEnabled(choice.command && obstacle.isEmpty());
}

QString MenuScreen::obstacleTo(const Command& command) const {
    const std::optional<Refusal> refusal = game_->refusalOf(command);
    if (refusal == Refusal::NoSuchTarget || refusal == Refusal::OutOfRange) {
        return tr("No monster is in sight and within range.");
    }
    return refusal ? labelText(*refusal) : QString();
}

void MenuScreen::chooseCurrent() {
    if (button_->isEnabled()) {
        const Command command = *current()->command;
        dismiss();
        emit chosen(command);
    }
}

void MenuScreen::openDefinition() {
    if (const MenuLine* line = current()) {
        emit definitionChosen(Path(line->definition));
    }
}

void MenuScreen::contextMenuEvent(QContextMenuEvent*) {
    openDefinition();
}

void MenuScreen::pressLetter(QChar letter) {
    QTreeWidgetItem* line = lines_->topLevelItem(static_cast<int>(letters_.indexOf(letter)));
    if (line == lines_->currentItem() && isArmed_) {
        chooseCurrent();
    } else if (line != nullptr) {
        lines_->setCurrentItem(line);
        isArmed_ = true;
    }
}

void MenuScreen::keyPressEvent(QKeyEvent* event) {
    static constexpr std::array listKeys = {Qt::Key_Up,       Qt::Key_Down, Qt::Key_PageUp,
                                            Qt::Key_PageDown, Qt::Key_Home, Qt::Key_End};
    const int key = event->key();
    if (std::ranges::count(listKeys, key) > 0) {
        // Not sent, or the list would pass a key that it cannot use back up to here.
        static_cast<QObject*>(lines_)->event(event);
        event->accept();
    } else if (event->isAutoRepeat()) {
        return;
    } else if (event->keyCombination() == ownKey_) {
        dismiss();
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        chooseCurrent();
    } else if (key == Qt::Key_F2) {
        openDefinition();
    } else if (key >= Qt::Key_A && key <= Qt::Key_Z && event->modifiers() == Qt::NoModifier) {
        pressLetter(QChar(key).toLower());
    } else {
        Overlay::keyPressEvent(event);
    }
}

} // namespace frostline
