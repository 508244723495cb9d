#include "editor/window/jump_targets.h"

#include "editor/forms/controls.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"

#include <QMenu>
#include <QMenuBar>

namespace frostline {
namespace {

/// Without letter case, full-width forms or underscores.
QString searchForm(const QString& text) {
    return text.normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .replace('_', ' ')
        .simplified();
}

enum class Match { Whole, Start, Inside, Scattered };

Match matchOf(const QStringList& names, const QString& wanted) {
    Match best = Match::Scattered;
    for (const QString& name : names) {
        if (const qsizetype at = name.indexOf(wanted); at >= 0) {
            best = std::min(best, name == wanted ? Match::Whole
                                  : at == 0      ? Match::Start
                                                 : Match::Inside);
        }
    }
    return best;
}

} // namespace

JumpTargets::JumpTargets(const Project& project, const QMenuBar& menus) {
    addEntities(project, Node(project), {});
    addActions(menus.actions(), {});
}

void JumpTargets::add(JumpTarget target) {
    for (QString& name : target.names) {
        name = searchForm(name);
    }
    target.names.removeAll(QString());
    searched_ << target.names.join(' ') + ' ' + searchForm(target.home);
    targets_.push_back(std::move(target));
}

void JumpTargets::addEntities(const Project& project, const Node& node, const Path& path) {
    const bool isTable = node.field().kind == FieldKind::Table;
    if (isTable && node.field().entry().child("name") == nullptr) {
        return;
    }
    const std::vector<std::string> keys = node.keys();
    const QString home = isTable && !keys.empty() ? placeName(project, path) : QString();
    for (const std::string& key : keys) {
        const Node child = node.child(key);
        if (isTable) {
            const auto name = child.child("name").as<LocalText>();
            add({entryName(project, path / key),
                 home,
                 {toQt(name.en), toQt(name.ja), toQt(key)},
                 path / key});
        }
        if (!child.field().isLeaf()) {
            addEntities(project, child, path / key);
        }
    }
}

void JumpTargets::addActions(const QList<QAction*>& actions, const QStringList& menus) {
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible() || !action->isEnabled()) {
            continue;
        }
        const QString name = captionOf(action->text());
        if (QMenu* menu = action->menu()) {
            // Menus bring their entries up to date as they open.
            emit menu->aboutToShow();
            addActions(menu->actions(), menus + QStringList{name});
        } else {
            add({.name = name, .home = menus.join(" › "), .names = {name}, .action = action});
        }
    }
}

std::vector<const JumpTarget*> JumpTargets::matching(const QString& typed) const {
    const QString wanted = searchForm(typed);
    const QStringList words = wanted.split(' ');
    std::multimap<std::pair<Match, bool>, const JumpTarget*> ranked;
    for (qsizetype index = 0; index < searched_.size(); ++index) {
        const auto isFound = [&](const QString& word) { return searched_[index].contains(word); };
        if (std::ranges::all_of(words, isFound)) {
            const JumpTarget& target = targets_[index];
            const bool isInsideAnother = target.place.size() > 2;
            ranked.emplace(std::pair(matchOf(target.names, wanted), isInsideAnother), &target);
        }
    }
    std::vector<const JumpTarget*> found;
    for (const auto& [rank, target] : ranked) {
        found.push_back(target);
    }
    return found;
}

} // namespace frostline
