#pragma once

#include "core/content/node.h"
#include "widgets/qt_fwd.h"

#include <QAction>
#include <QPointer>

namespace frostline {

/// An entity or an action that can be found by typing.
struct JumpTarget {
    QString name;
    /// The table or the menu that it is in.
    QString home;
    /// Its names in every language, and its id, as `searchForm` gives them.
    QStringList names;
    /// Empty for an action.
    Path place;
    QPointer<QAction> action;
};

class JumpTargets {
public:
    /// Every entity, Intents and traits included, and each action of the menus that works now.
    JumpTargets(const Project& project, const QMenuBar& menus);

    /// Those that have each typed word in a name, their id or their home, best first.
    std::vector<const JumpTarget*> matching(const QString& typed) const;

private:
    void addEntities(const Project& project, const Node& node, const Path& path);
    void addActions(const QList<QAction*>& actions, const QStringList& menus);
    void add(JumpTarget target);

    std::vector<JumpTarget> targets_;
    /// For each target, all the text in which words are looked for.
    QStringList searched_;
};

} // namespace frostline
