#include "editor/screens/enemies/roster_grid.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "widgets/entry_look.h"
#include "widgets/icons.h"
#include "widgets/menu_offer.h"
#include "widgets/tool_tips.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace frostline {
namespace {

constexpr int seatCount = static_cast<int>(SeatType::Skirmisher) + 1;
constexpr int styleCount = static_cast<int>(IntentStyle::Corrosive) + 1;
constexpr int cellHeight = 64;

QToolButton* cellButton(const QString& name) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    return button;
}

void describe(QToolButton& button, const QIcon& icon, const QString& description) {
    button.setIcon(icon);
    button.setToolTip(plainToolTip(description));
    button.setAccessibleName(description);
}

} // namespace

RosterGrid::RosterGrid() {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void RosterGrid::setDesign(const Project& project, const std::string& currentId) {
    Cells cells;
    for (const auto& [id, enemy] : project.enemies) {
        if (enemy->intents) {
            cells[{enemy->seat.type, enemy->intents->style}].push_back(id);
        }
    }
    if (widget() == nullptr || cells != cells_) {
        cells_ = std::move(cells);
        rebuild();
    }
    for (const auto& [id, button] : buttons_) {
        if (described_.find(id) != project.enemies.find(id)) {
            describe(*button, entityIcon(project, {"enemies", id}),
                     entryName(project, {"enemies", id}));
        }
        button->setChecked(id == currentId);
    }
    described_ = project.enemies;
}

void RosterGrid::rebuild() {
    buttons_.clear();
    described_ = {};
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(0, 8, 0, 0);
    grid->setSpacing(4);
    for (int column = 1; column <= styleCount; ++column) {
        grid->addWidget(textLabel(labelText(static_cast<IntentStyle>(column - 1)), TextRole::Muted),
                        0, column, Qt::AlignCenter);
        grid->setColumnStretch(column, 1);
    }

    for (int row = 1; row <= seatCount; ++row) {
        const auto seat = static_cast<SeatType>(row - 1);
        grid->addWidget(textLabel(labelText(seat), TextRole::Muted), row, 0);
        grid->setRowMinimumHeight(row, cellHeight);
        for (int column = 1; column <= styleCount; ++column) {
            const auto style = static_cast<IntentStyle>(column - 1);
            const auto cell = cells_.find({seat, style});
            grid->addWidget(cell == cells_.end() ? gapFor(seat, style) : cellFor(cell->second), row,
                            column);
        }
    }
    QLabel* summary = sentenceLabel("rosterSummary");
    summary->setText(tr("Gaps: %1 of %2.")
                         .arg(seatCount * styleCount - std::ssize(cells_))
                         .arg(seatCount * styleCount));
    grid->addWidget(summary, seatCount + 1, 0, 1, 2);
    grid->addWidget(templateButton(), seatCount + 1, 2, 1, styleCount - 1, Qt::AlignRight);
    grid->setRowStretch(seatCount + 2, 1);

    // One of its buttons may be in the middle of a click.
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    setWidget(sheet);
}

QWidget* RosterGrid::templateButton() {
    auto* button = new QPushButton(appIcon("add"), tr("New from a template"));
    auto* menu = new QMenu(button);
    for (int row = 0; row < seatCount; ++row) {
        const auto seat = static_cast<SeatType>(row);
        QMenu* styles = menu->addMenu(labelText(seat));
        for (int column = 0; column < styleCount; ++column) {
            const auto style = static_cast<IntentStyle>(column);
            styles->addAction(labelText(style), this,
                              [this, seat, style] { emit templateChosen(seat, style); });
        }
    }
    button->setMenu(menu);
    offerInMenu(button, tr("New Enemy from a Template"));
    return button;
}

QWidget* RosterGrid::cellFor(const std::vector<std::string>& ids) {
    auto* cell = new QWidget;
    auto* layout = new QGridLayout(cell);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const int size = ids.size() == 1 ? 44 : 24;
    int place = 0;
    for (const std::string& id : ids) {
        QToolButton* button = cellButton(toQt(id));
        button->setIconSize({size, size});
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, id] { emit enemyChosen(id); });
        layout->addWidget(button, place / 2, place % 2);
        buttons_[id] = button;
        ++place;
    }
    return cell;
}

QWidget* RosterGrid::gapFor(SeatType seat, IntentStyle style) {
    QToolButton* button = cellButton(toQt(keyOf(seat)) + ' ' + toQt(keyOf(style)));
    describe(*button, appIcon("add"),
             tr("Make an enemy: %1 seat, %2 style").arg(labelText(seat), labelText(style)));
    offerInMenu(button, button->accessibleName());
    button->setProperty("gap", true);
    connect(button, &QToolButton::clicked, this,
            [this, seat, style] { emit templateChosen(seat, style); });
    return button;
}

} // namespace frostline
