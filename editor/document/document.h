#pragma once

#include "core/content/node.h"
#include "core/rules/ruleset.h"
#include "editor/document/typing.h"

#include <QUndoStack>

namespace frostline {

/// Whether an edit is a step of its own, or part of a gesture such as a drag.
enum class Merge { Never, WithinGesture };

/// One entry of the undo history.
struct Step {
    QString name;
    /// Holds everything that the step changes.
    Path path;
    /// What to show after it is undone, and after it is redone.
    Path placeBefore;
    Path placeAfter;
    Merge merge = Merge::Never;
};

/// The open project, with its compiled rules, its file and its history. Every change to the
/// project goes through `apply`.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(const Project& project, QString fileName = {});

    const Project& project() const { return rules_->project; }
    /// Valid until the next change.
    Node node(const Path& path) const { return Node(project()).at(path); }
    const std::shared_ptr<const Ruleset>& rules() const { return rules_; }
    /// The project as it was last reset, or last known to be in its file: what edits differ from.
    const std::shared_ptr<const Ruleset>& savedRules() const { return savedRules_; }
    /// The problems at the path and below it, errors first.
    Problems problemsIn(const Path& path) const;

    /// Empty until the project has a file.
    const QString& fileName() const { return fileName_; }
    bool isModified() const { return !history_.isClean(); }
    const QUndoStack& history() const { return history_; }

    /// Starts afresh on another project.
    void reset(const Project& project, const QString& fileName = {});
    /// A failure changes nothing.
    [[nodiscard]] std::optional<Problem> open(const QString& fileName);
    [[nodiscard]] std::optional<Problem> save(const QString& fileName);
    /// Something else has written this to the file. The project stays as it is, and is modified
    /// unless it is the same.
    void setSavedProject(const Project& inFile);
    /// The file is gone or unreadable, so no step of the history is saved.
    void markUnsaved() { history_.resetClean(); }

    /// Takes over what `edited` has at the step's path. If that is no change, there is no step.
    void apply(const Step& step, const Project& edited);
    void setLeaf(const Path& path, Leaf leaf, Merge merge = Merge::Never);
    /// The next edit will not merge with the last.
    void endGesture() { ++gesture_; }

    /// No part of the project or its history: it is only kept from being lost in a crash.
    const std::optional<Typing>& typing() const { return typing_; }
    void setTyping(std::optional<Typing> typing);

    void undo();
    void redo();

signals:
    /// Something at or below the path has changed, and the rules have been compiled again.
    void changed(const frostline::Path& path);
    /// Another project is open. `changed` follows.
    void replaced();
    /// Undo or redo has changed this place, which the user should now see.
    void placeRestored(const frostline::Path& place);
    void fileNameChanged();
    void savedRulesChanged();
    void typingChanged();

private:
    class SwapValue;

    void put(const Path& path, const Value& value);

    std::shared_ptr<const Ruleset> rules_;
    std::shared_ptr<const Ruleset> savedRules_;
    QString fileName_;
    QUndoStack history_;
    std::optional<Typing> typing_;
    int gesture_ = 0;
};

} // namespace frostline
