#pragma once

#include "core/content/project.h"

#include <QTemporaryDir>

namespace frostline::test {

/// A real git repository in a scratch folder, with one project committed on the branch `start`.
/// From now on, git in this process reads none of the user's settings.
class GitRepository {
public:
    explicit GitRepository(const Project& start);

    QString folder() const { return folder_.path(); }
    QString file() const { return folder_.filePath("氷 game.frostline.json"); }
    std::string bytes() const;
    void write(const std::string& text) const;

    /// Its exit code.
    int git(const QString& words) const;
    /// Commits each on a branch from `start`, and merges the second into the first.
    int merge(const Project& ours, const Project& theirs) const;

private:
    QTemporaryDir folder_;
};

} // namespace frostline::test
