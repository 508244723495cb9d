#include "editor/pages/enemies_page.h"

#include "editor/pages/previews/seat_preview.h"
#include "editor/text/core_text.h"
#include "widgets/icons.h"

#include <QAction>

namespace frostline {
namespace {

QString summaryOf(const Project& project, const std::string& id) {
    const Enemy& enemy = *project.enemies.find(id);
    return enemy.intents ? labelText(enemy.seat.type) + " · " + labelText(enemy.intents->style)
                         : EnemiesPage::tr("Vermin");
}

} // namespace

EnemiesPage::EnemiesPage(const EditorContext& context)
    : EntityPage(context, {tr("Enemies"), "enemies", {"enemies"}, 2}, {summaryOf}),
      fight_(new QAction(appIcon("fight"), tr("&Fight This Enemy"), this)) {
    fight_->setShortcut(Qt::Key_F7);
    fight_->setIconText(tr("Fight this enemy"));
    fight_->setEnabled(false);
    addHeaderAction(fight_);

    auto* seat = new SeatPreview;
    setPreview(seat, [this, seat, context] {
        seat->setDesign(context.document.rules(), current(), context.viewpoint.seed(),
                        context.viewpoint.depth());
    });
}

void EnemiesPage::refreshPanes() {
    EntityPage::refreshPanes();
    const auto enemy = context().document.project().enemies.find(current());
    fight_->setEnabled(enemy && enemy->intents);
    fight_->setToolTip(fight_->isEnabled() ? tr("One battle, at the tool bar's seed and depth (F7)")
                                           : tr("Only an enemy with Intents opens a battle."));
}

void EnemiesPage::hideEvent(QHideEvent* event) {
    fight_->setEnabled(false);
    EntityPage::hideEvent(event);
}

} // namespace frostline
