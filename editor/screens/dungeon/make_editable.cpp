#include "editor/screens/dungeon/make_editable.h"

#include "core/content/references.h"
#include "core/lab/surveys/floor_level.h"
#include "editor/forms/entry_dialogs.h"
#include "editor/text/core_text.h"

#include <QCheckBox>
#include <QCoreApplication>

namespace frostline {
namespace {

struct MakeEditable {
    Q_DECLARE_TR_FUNCTIONS(frostline::MakeEditable)
};

QString adviceFor(const DepthRules& here) {
    const QString advice = MakeEditable::tr(
        "The level gets this floor's tiles, monsters and items. Used at this depth, it takes the "
        "place of the generated floor for every seed.");
    return here.boss ? advice + ' ' + MakeEditable::tr("The boss stays with the zone.") : advice;
}

} // namespace

std::optional<std::string> makeEditable(const EditorContext& context, QWidget* parent) {
    const std::shared_ptr<const Ruleset> rules = context.document.rules();
    const Seed seed = context.viewpoint.seed();
    const int depth = context.viewpoint.depth();
    const Problems errors = floorErrors(*rules, depth);
    const Result<Floor> floor = errors.empty() ? buildFloor(*rules, seed, depth) : errors.front();
    if (!floor) {
        return std::nullopt;
    }
    const std::string& zone = rules->zones[floor->zone].id;
    Project project = rules->project;
    IdDialog dialog(project,
                    {"levels", unusedId(project, {"levels"}, zone + '_' + std::to_string(depth))},
                    MakeEditable::tr("Make Editable"), adviceFor(*rules->atDepth(depth)), parent);
    const QCheckBox* isUsed = dialog.addOption(MakeEditable::tr("&Use it at depth %1").arg(depth));
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }

    const std::string id = dialog.id();
    Level level = levelFrom(*rules, *floor);
    level.notes =
        MakeEditable::tr("Made from seed %1 at depth %2.").arg(seed.value).arg(depth).toStdString();
    project.levels.edit(id) = std::move(level);
    if (isUsed->isChecked()) {
        project.zones.edit(zone).levels.edit(id) = depth;
    }
    context.document.apply(
        {MakeEditable::tr("Make %1 editable").arg(toQt(id)), {}, {"zones", zone}, {"levels", id}},
        project);
    return id;
}

} // namespace frostline
