#include "editor/screens/common/kit_text.h"

#include "editor/text/place_name.h"

#include <QCoreApplication>

namespace frostline {
namespace {

struct KitText {
    Q_DECLARE_TR_FUNCTIONS(frostline::KitText)
};

Kit kitIn(const Project& project, const TypicalStart& typical) {
    return typical.options.kit.value_or(kitOf(project));
}

} // namespace

QString kitSentence(const Project& project, const TypicalStart& typical) {
    const StartOptions& options = typical.options;
    const Kit kit = kitIn(project, typical);
    qint64 pages = 0;
    for (const auto& [id, copies] : kit.deck) {
        pages += copies;
    }
    return KitText::tr("Kit: %1 HP, deck of %2, wave %3.")
        .arg(options.hp.value_or(project.player.hp))
        .arg(pages)
        .arg(options.wave.value_or(options.depth));
}

QString kitOrigin(const TypicalStart& typical) {
    if (typical.arrivals == 0) {
        return KitText::tr("It is the starting kit, since whole runs cannot be played.");
    }
    return KitText::tr("It is typical of the %1 of %2 runs that reached depth %3.")
        .arg(typical.arrivals)
        .arg(TypicalStart::runs)
        .arg(typical.reachedDepth);
}

QStringList kitContents(const Project& project, const TypicalStart& typical) {
    const Kit kit = kitIn(project, typical);
    const auto itemName = [&](const std::string& id) {
        return id.empty() ? KitText::tr("none") : entryName(project, {"items", id});
    };
    QStringList pages;
    for (const auto& [id, copies] : kit.deck) {
        pages << entryName(project, {"pages", id}) + " ×" + QString::number(copies);
    }
    return {KitText::tr("Weapon: %1").arg(itemName(kit.weapon)),
            KitText::tr("Armour: %1").arg(itemName(kit.armour)),
            KitText::tr("Deck: %1").arg(pages.join(", "))};
}

} // namespace frostline
