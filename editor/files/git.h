#pragma once

#include "core/diff/project_merge.h"

#include <QList>
#include <QString>

namespace frostline {

// Each of these runs the user's own git, in the folder of a project's file, and waits for it.

struct Commit {
    QString id;
    QString subject;
};

/// The latest that changed the file, the newest first. None outside a repository.
QList<Commit> recentCommits(const QString& projectFile);

/// `revision` is anything by which git names a commit, such as `HEAD~2` or a branch.
Result<Project> projectAtRevision(const QString& projectFile, const QString& revision);

/// What a file with conflict markers was being merged from. Nothing if it has none, or if what is
/// between them cannot be read.
std::optional<MergeInputs> unfinishedMerge(const QString& projectFile, std::string_view bytes);

/// Makes the file's repository merge it with `commandLine`, the path of `frostline-cli`. Gives the
/// path of the `.gitattributes` that says so.
Result<QString> setUpGitMerging(const QString& projectFile, const QString& commandLine);

} // namespace frostline
