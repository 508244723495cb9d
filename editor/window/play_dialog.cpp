#include "editor/window/play_dialog.h"

#include "core/battle/battle.h"
#include "editor/forms/controls.h"
#include "editor/forms/entry_look.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace frostline {
namespace {

/// A box whose 0 stands for the default.
QSpinBox* optionalNumber(const QString& byDefault) {
    auto* box = new WholeNumberBox(0, maxAmount);
    box->setSpecialValueText(byDefault);
    return box;
}

std::optional<int> numberIn(const QSpinBox* box) {
    return box->value() == 0 ? std::nullopt : std::optional(box->value());
}

} // namespace

PlayDialog::PlayDialog(std::shared_ptr<const Ruleset> rules, const StartOptions& initial,
                       QWidget* parent)
    : QDialog(parent), rules_(std::move(rules)), depth_(new WholeNumberBox(1, maxDepth)),
      wave_(optionalNumber(tr("Same as the depth"))), hp_(optionalNumber(tr("Full"))),
      message_(new NoteLabel) {
    setWindowTitle(tr("Play with Options"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(startBox(initial), 0, 0);
    layout->addWidget(fightBox(initial.enemies), 1, 0);
    layout->addWidget(iceBox(initial.icedCells), 0, 1, 2, 1);
    layout->addWidget(kitBox(initial.kit), 0, 2, 2, 1);
    layout->addWidget(message_, 2, 0, 1, 3);
    layout->addWidget(buttons, 3, 0, 1, 3);
    play->setDefault(true);
    depth_->setFocus();
}

QGroupBox* PlayDialog::startBox(const StartOptions& initial) {
    depth_->setValue(initial.depth);
    wave_->setValue(initial.wave.value_or(0));
    wave_->setToolTip(tr("The number of the first battle, which decides whether attacks freeze."));
    hp_->setValue(initial.hp.value_or(0));
    hp_->setToolTip(tr("More than full raises the maximum."));
    auto* box = new QGroupBox(tr("Start"));
    auto* layout = new QFormLayout(box);
    layout->addRow(tr("&Depth"), depth_);
    layout->addRow(tr("&Wave"), wave_);
    layout->addRow(tr("&HP"), hp_);
    return box;
}

QGroupBox* PlayDialog::fightBox(const std::vector<std::string>& enemies) {
    auto* box = new QGroupBox(tr("One fight, in place of the dungeon"));
    auto* layout = new QFormLayout(box);
    for (int slot = 0; slot < maxFoes; ++slot) {
        QComboBox* choice = enemies_.emplace_back(new QComboBox);
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(16);
        choice->addItem(tr("None"));
        for (const EnemyRules& enemy : rules_->enemies) {
            if (!enemy.isVermin()) {
                choice->addItem(lookIcon(enemyLook(*enemy.design, enemy.id)), displayName(enemy),
                                toQt(enemy.id));
            }
        }
        if (slot < std::ssize(enemies)) {
            choice->setCurrentIndex(std::max(choice->findData(toQt(enemies[slot])), 0));
        }
        layout->addRow(tr("Enemy &%1").arg(slot + 1), choice);
    }
    return box;
}

QGroupBox* PlayDialog::iceBox(const std::vector<Point>& iced) {
    auto* box = new QGroupBox(tr("Iced cells"));
    auto* layout = new QGridLayout(box);
    layout->setSpacing(2);
    layout->setAlignment(Qt::AlignCenter);
    const int size = std::clamp(rules_->project.board.size, 0, maxBoardSize);
    for (int index = 0; index < size * size; ++index) {
        const Point cell{index % size, index / size};
        auto* button = new QToolButton;
        button->setCheckable(true);
        button->setFixedSize(28, 28);
        button->setToolTip(tr("Cell %1,%2").arg(cell.x).arg(cell.y));
        button->setAccessibleName(button->toolTip());
        connect(button, &QToolButton::toggled, button,
                [button](bool isIced) { button->setIcon(isIced ? appIcon("ice") : QIcon()); });
        button->setChecked(std::ranges::count(iced, cell) > 0);
        layout->addWidget(button, cell.y, cell.x);
        cells_.emplace_back(cell, button);
    }
    return box;
}

QGroupBox* PlayDialog::kitBox(const std::optional<Kit>& kit) {
    ownKit_ = new QGroupBox(tr("Another dec&k"));
    ownKit_->setCheckable(true);
    ownKit_->setChecked(kit.has_value());
    auto* sheet = new QWidget;
    auto* rows = new QFormLayout(sheet);
    for (const PageRules& page : rules_->pages) {
        const auto usual = rules_->project.player.deck.find(page.id);
        QSpinBox* copies = copies_[page.id] = new WholeNumberBox(0, 99);
        copies->setValue(usual && !kit ? *usual : 0);
        if (kit && kit->deck.contains(page.id)) {
            copies->setValue(kit->deck.at(page.id));
        }
        rows->addRow(textLabel(displayName(page)), copies);
    }
    auto* scroll = new QScrollArea;
    scroll->setWidget(sheet);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setMinimumWidth(230);
    (new QVBoxLayout(ownKit_))->addWidget(scroll);
    return ownKit_;
}

StartOptions PlayDialog::options() const {
    StartOptions options{.depth = depth_->value(), .wave = numberIn(wave_), .hp = numberIn(hp_)};
    for (const QComboBox* choice : enemies_) {
        if (choice->currentIndex() > 0) {
            options.enemies.push_back(choice->currentData().toString().toStdString());
        }
    }
    for (const auto& [cell, button] : cells_) {
        if (button->isChecked()) {
            options.icedCells.push_back(cell);
        }
    }
    if (ownKit_->isChecked()) {
        options.kit.emplace();
        for (const auto& [id, copies] : copies_) {
            if (copies->value() > 0) {
                options.kit->deck[id] = copies->value();
            }
        }
    }
    return options;
}

void PlayDialog::accept() {
    commitPendingEdit(this);
    if (const Problems problems = optionProblems(*rules_, options()); !problems.empty()) {
        message_->say(problemMessage(problems.front()), TextRole::Error);
    } else {
        QDialog::accept();
    }
}

} // namespace frostline
