#include "editor/screens/enemies/enemies_screen.h"

#include "editor/document/entry_edits.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/live/live_strip.h"
#include "editor/screens/enemies/form_graph.h"
#include "editor/screens/enemies/roster_grid.h"
#include "editor/screens/enemies/seat_preview.h"
#include "editor/text/core_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace frostline {
namespace {

QString summaryOf(const Project& project, const std::string& id) {
    const Enemy& enemy = *project.enemies.find(id);
    return enemy.intents ? labelText(enemy.seat.type) + " · " + labelText(enemy.intents->style)
                         : EnemiesScreen::tr("Vermin");
}

} // namespace

EnemiesScreen::EnemiesScreen(const EditorContext& context)
    : EntityScreen(context, {{"enemies"}, 2}, {summaryOf}) {
    auto* tune = new QPushButton(appIcon("balance"), tr("Tune…"));
    tune->setToolTip(
        tr("Find the HP at which a fight at the tool bar's depth costs what you want"));
    offerInMenu(tune, tr("Tune This Enemy…"));
    addToHeader(tune);
    connect(tune, &QPushButton::clicked, this, [this, context] {
        emit context.viewpoint.labRequested({"enemies", current(), "hp"}, LabTool::Tune);
    });
    auto* seat = new SeatPreview;
    Trial fight = Trial::fight(tr("&Fight This Enemy"), tr("Fight this enemy"));
    fight.options = [this, seat](const Project&, const std::string& id) {
        return StartOptions{.enemies = {id},
                            .enemyHp =
                                showsPane(SidePane::Preview) ? seat->woundedHp() : std::nullopt};
    };
    offerTrial(fight);

    auto* forms = new FormGraph;
    auto* roster = new RosterGrid;
    auto* previews = new QTabWidget;
    previews->setDocumentMode(true);
    previews->addTab(seat, tr("Seat and rows"));
    previews->addTab(roster, tr("Roster"));
    previews->addTab(scrolling(forms), tr("Forms"));
    connect(forms, &FormGraph::placeChosen, this, &Screen::placeChosen);
    LiveStrip::ofFights(*this, context);
    connect(this, &Screen::refreshed, tune, [this, tune, context] {
        tune->setEnabled(
            static_cast<bool>(context.document.node({"enemies", current(), "intents"})));
    });
    setPreview(previews, [this, seat, forms, roster, previews, context] {
        if (previews->currentWidget() == roster) {
            roster->setDesign(context.document.project(), current());
        } else if (previews->currentWidget() != seat) {
            forms->setDesign(context.document.project(), current());
        }
        seat->setDesign(context.document.rules(), current(), context.viewpoint.seed(),
                        context.viewpoint.depth());
    });
    connect(previews, &QTabWidget::currentChanged, this, &EnemiesScreen::refresh);
    connect(roster, &RosterGrid::enemyChosen, this, [this](const std::string& id) {
        commitPendingEdit(window());
        choose(id);
    });
    connect(roster, &RosterGrid::templateChosen, this,
            [this, context](SeatType type, IntentStyle style) {
                commitPendingEdit(window());
                reveal({"enemies", addEnemy(context.document, type, style)});
            });
}

} // namespace frostline
