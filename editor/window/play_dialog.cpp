#include "editor/window/play_dialog.h"

#include "core/battle/battle.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "editor/window/kit_box.h"
#include "editor/window/tab_order.h"
#include "widgets/entry_look.h"
#include "widgets/icons.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QPushButton>
#include <QToolButton>

#include <set>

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

/// The enemies and encounters that can be a battle on their own.
std::vector<Path> opponentsIn(const Ruleset& rules) {
    std::vector<Path> opponents;
    for (const char* table : {"enemies", "encounters"}) {
        for (const std::string& id : Node(rules.project).child(table).keys()) {
            if (optionProblems(rules, {.enemies = {id}}).empty()) {
                opponents.push_back({table, id});
            }
        }
    }
    return opponents;
}

} // namespace

PlayDialog::PlayDialog(const EditorContext& context, const StartOptions& initial, QWidget* parent)
    : QDialog(parent), rules_(context.document.rules()), arrival_(context),
      depth_(new WholeNumberBox(1, maxDepth)), wave_(optionalNumber(tr("Same as the depth"))),
      hp_(optionalNumber(tr("Full"))), level_(new QComboBox),
      x_(new WholeNumberBox(-1, largestLevelSide)), y_(new WholeNumberBox(-1, largestLevelSide)),
      kit_(new KitBox(rules_->project, initial.kit)), message_(new NoteLabel) {
    setWindowTitle(tr("Play with Options"));
    auto* buttons = closingButtons(this, QDialogButtonBox::Cancel);
    QPushButton* play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(startBox(initial), 0, 0);
    layout->addWidget(levelBox(initial), 1, 0);
    layout->addWidget(fightBox(initial.enemies), 2, 0);
    layout->addWidget(iceBox(initial.icedCells), 0, 1, 3, 1);
    layout->addWidget(kit_, 0, 2, 3, 1);
    layout->addWidget(message_, 3, 0, 1, 3);
    layout->addWidget(buttons, 4, 0, 1, 3);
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
    auto* arrive = new QPushButton(tr("As the &Bot Arrives"));
    arrive->setObjectName("arrive");
    arrive->setAutoDefault(false);
    arrive->setToolTip(tr("Fills in the wave, HP, ice and kit with which the bot reaches this "
                          "depth, as in the live figures on the tool bar’s seed."));
    connect(arrive, &QPushButton::clicked, this, &PlayDialog::askForArrival);
    layout->addRow(arrive);
    return box;
}

void PlayDialog::askForArrival() {
    commitPendingEdit(this);
    message_->say(tr("The bot is on its way…"), TextRole::Muted);
    arrival_.fillIn({.depth = depth_->value(), .enemies = options().enemies},
                    [this](const Result<StartOptions>& arrival) {
                        if (arrival) {
                            showArrival(*arrival);
                        } else {
                            message_->say(problemLine(arrival.problem()), TextRole::Error);
                        }
                    });
}

void PlayDialog::showArrival(const StartOptions& arrival) {
    wave_->setValue(*arrival.wave);
    hp_->setValue(*arrival.hp);
    kit_->setKit(*arrival.kit);
    for (const auto& [cell, button] : cells_) {
        button->setChecked(std::ranges::count(arrival.icedCells, cell) > 0);
    }
    arrivalIce_ = arrival.icedCells;
    message_->say(tr("This is how the bot arrived at depth %1.").arg(arrival.depth),
                  TextRole::Muted);
}

QGroupBox* PlayDialog::levelBox(const StartOptions& initial) {
    level_->setObjectName("level");
    level_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    level_->addItem(tr("None"));
    for (const LevelRules& level : rules_->levels) {
        level_->addItem(displayName(level), toQt(level.id));
    }
    const Point cell = initial.cell.value_or(Point{-1, -1});
    for (const auto& [box, value] : {std::pair{x_, cell.x}, {y_, cell.y}}) {
        box->setSpecialValueText(tr("At its start"));
        box->setValue(value);
        box->setEnabled(false);
        connect(level_, &QComboBox::currentIndexChanged, box, &QWidget::setEnabled);
    }
    level_->setCurrentIndex(std::max(level_->findData(toQt(initial.level)), 0));
    auto* box = new QGroupBox(tr("A level, in place of the first floor"));
    auto* layout = new QFormLayout(box);
    layout->addRow(tr("&Level"), level_);
    layout->addRow(tr("&X"), x_);
    layout->addRow(tr("&Y"), y_);
    return box;
}

QGroupBox* PlayDialog::fightBox(const std::vector<std::string>& enemies) {
    auto* box = new QGroupBox(tr("One fight, in place of the dungeon"));
    auto* layout = new QFormLayout(box);
    const Project& project = rules_->project;
    const std::vector<Path> opponents = opponentsIn(*rules_);
    for (int slot = 0; slot < maxFoes; ++slot) {
        QComboBox* choice = enemies_.emplace_back(new QComboBox);
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(20);
        choice->addItem(tr("None"));
        for (const Path& opponent : opponents) {
            const QString name = entryName(project, opponent);
            choice->addItem(entityIcon(project, opponent),
                            opponent[0] == "enemies" ? name : tr("%1 (encounter)").arg(name),
                            toQt(opponent.back()));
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
    // The buttons show neither the order in which ice came, which is that of melting, nor its
    // layers.
    if (std::set(arrivalIce_.begin(), arrivalIce_.end()) ==
        std::set(options.icedCells.begin(), options.icedCells.end())) {
        options.icedCells = arrivalIce_;
    }
    options.kit = kit_->kit();
    options.level = level_->currentData().toString().toStdString();
    if (!options.level.empty() && std::max(x_->value(), y_->value()) >= 0) {
        options.cell = Point{x_->value(), y_->value()};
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

bool PlayDialog::focusNextPrevChild(bool isForward) {
    return tabInReadingOrder(*this, isForward);
}

} // namespace frostline
