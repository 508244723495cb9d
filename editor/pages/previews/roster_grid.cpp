#include "editor/pages/previews/roster_grid.h"

#include "editor/document/place_name.h"
#include "editor/forms/controls.h"
#include "editor/forms/entry_look.h"
#include "editor/pages/previews/preview_panel.h"
#include "editor/text/core_text.h"
#include "widgets/icons.h"

#include <QGridLayout>
#include <QToolButton>

namespace frostline {
namespace {

constexpr int seatCount = static_cast<int>(SeatType::Skirmisher) + 1;
constexpr int styleCount = static_cast<int>(IntentStyle::Corrosive) + 1;
constexpr int cellHeight = 64;

std::vector<std::string> enemiesIn(const Project& project, SeatType seat, IntentStyle style) {
    std::vector<std::string> ids;
    for (const auto& [id, enemy] : project.enemies) {
        if (enemy->intents && enemy->seat.type == seat && enemy->intents->style == style) {
            ids.push_back(id);
        }
    }
    return ids;
}

QToolButton* cellButton(const QString& name, const QString& description) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setToolTip(plainToolTip(description));
    button->setAccessibleName(description);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    return button;
}

} // namespace

RosterGrid::RosterGrid(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

void RosterGrid::setDesign(const Project& project, const std::string& currentId) {
    if (!shown_ || !std::ranges::equal(*shown_, project.enemies)) {
        shown_ = project.enemies;
        rebuild(project);
    }
    for (const auto& [id, button] : buttons_) {
        button->setChecked(id == currentId);
    }
}

void RosterGrid::rebuild(const Project& project) {
    buttons_.clear();
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(0, 8, 0, 0);
    grid->setSpacing(4);
    for (int column = 1; column <= styleCount; ++column) {
        grid->addWidget(textLabel(labelText(static_cast<IntentStyle>(column - 1)), TextRole::Muted),
                        0, column, Qt::AlignCenter);
        grid->setColumnStretch(column, 1);
    }
    int gaps = 0;
    for (int row = 1; row <= seatCount; ++row) {
        const auto seat = static_cast<SeatType>(row - 1);
        grid->addWidget(textLabel(labelText(seat), TextRole::Muted), row, 0);
        grid->setRowMinimumHeight(row, cellHeight);
        for (int column = 1; column <= styleCount; ++column) {
            const auto style = static_cast<IntentStyle>(column - 1);
            const std::vector<std::string> ids = enemiesIn(project, seat, style);
            gaps += ids.empty() ? 1 : 0;
            grid->addWidget(ids.empty() ? gapFor(seat, style) : cellFor(project, ids), row, column);
        }
    }
    QLabel* summary = newSentenceLabel("rosterSummary");
    summary->setText(tr("Gaps: %1 of %2. A click on a gap makes an enemy from its template.")
                         .arg(gaps)
                         .arg(seatCount * styleCount));
    grid->addWidget(summary, seatCount + 1, 0, 1, styleCount + 1, Qt::AlignTop);
    grid->setRowStretch(seatCount + 1, 1);

    // One of its buttons may be in the middle of a click.
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    setWidget(sheet);
}

QWidget* RosterGrid::cellFor(const Project& project, const std::vector<std::string>& ids) {
    auto* cell = new QWidget;
    auto* layout = new QGridLayout(cell);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const int size = ids.size() == 1 ? 44 : 24;
    int place = 0;
    for (const std::string& id : ids) {
        QToolButton* button = cellButton(toQt(id), entryName(project, {"enemies", id}));
        button->setIcon(entityIcon(project, {"enemies", id}));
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
    QToolButton* button =
        cellButton(toQt(keyOf(seat)) + ' ' + toQt(keyOf(style)),
                   tr("Make an enemy: %1 seat, %2 style").arg(labelText(seat), labelText(style)));
    button->setProperty("gap", true);
    button->setIcon(appIcon("add"));
    connect(button, &QToolButton::clicked, this,
            [this, seat, style] { emit gapChosen(seat, style); });
    return button;
}

} // namespace frostline
