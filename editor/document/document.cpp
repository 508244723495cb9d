#include "editor/document/document.h"

#include "core/content/differences.h"
#include "editor/files/project_file.h"
#include "editor/text/place_name.h"

#include <QFileInfo>

namespace frostline {

/// The one undo command.
class Document::SwapValue final : public QUndoCommand {
public:
    SwapValue(Document& document, const Step& step, Value after)
        : QUndoCommand(step.name), document_(document), step_(step), gesture_(document.gesture_),
          before_(document.node(step.path).copy()), after_(std::move(after)) {}

    const Step& step() const { return step_; }

    void undo() override { document_.put(step_.path, before_); }
    void redo() override { document_.put(step_.path, after_); }
    int id() const override { return step_.merge == Merge::WithinGesture ? 1 : -1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const SwapValue&>(*other);
        if (next.gesture_ != gesture_ || next.step_.path != step_.path) {
            return false;
        }
        after_ = next.after_;
        const Project original = withValue(document_.project(), step_.path, before_);
        setObsolete(areEqual(Node(original).at(step_.path), document_.node(step_.path)));
        return true;
    }

private:
    Document& document_;
    Step step_;
    int gesture_;
    Value before_;
    Value after_;
};

Document::Document(const Project& project, QString fileName)
    : rules_(compile(project)), savedRules_(rules_), fileName_(std::move(fileName)) {}

Problems Document::problemsIn(const Path& path) const {
    Problems found;
    std::ranges::copy_if(rules_->problems(), std::back_inserter(found),
                         [&](const Problem& problem) { return problem.path.startsWith(path); });
    return found;
}

void Document::reset(const Project& project, const QString& fileName) {
    rules_ = compile(project);
    savedRules_ = rules_;
    fileName_ = fileName;
    typing_.reset();
    history_.clear();
    emit replaced();
    emit changed({});
    emit savedRulesChanged();
    emit fileNameChanged();
}

std::optional<Problem> Document::open(const QString& fileName) {
    const Result<Project> loaded = loadProject(fileName);
    if (!loaded) {
        return loaded.problem();
    }
    reset(*loaded, QFileInfo(fileName).absoluteFilePath());
    return std::nullopt;
}

std::optional<Problem> Document::save(const QString& fileName) {
    if (auto problem = saveProject(fileName, project())) {
        return problem;
    }
    fileName_ = QFileInfo(fileName).absoluteFilePath();
    savedRules_ = rules_;
    history_.setClean();
    emit savedRulesChanged();
    emit fileNameChanged();
    return std::nullopt;
}

void Document::setSavedProject(const Project& inFile) {
    if (areEqual(Node(inFile), node({}))) {
        savedRules_ = rules_;
        history_.setClean();
    } else {
        savedRules_ = compile(inFile, rules_.get());
        history_.resetClean();
    }
    emit savedRulesChanged();
}

void Document::apply(const Step& step, const Project& edited) {
    const Node after = Node(edited).at(step.path);
    if (!areEqual(node(step.path), after)) {
        history_.push(new SwapValue(*this, step, after.copy()));
    }
}

void Document::setLeaf(const Path& path, Leaf leaf, Merge merge) {
    apply({tr("Change %1").arg(placeName(project(), path)), path, path, path, merge},
          withLeaf(project(), path, std::move(leaf)));
}

void Document::setTyping(std::optional<Typing> typing) {
    typing_ = std::move(typing);
    emit typingChanged();
}

void Document::undo() {
    if (history_.canUndo()) {
        endGesture();
        history_.undo();
        const auto* undone = static_cast<const SwapValue*>(history_.command(history_.index()));
        emit placeRestored(undone->step().placeBefore);
    }
}

void Document::redo() {
    if (history_.canRedo()) {
        endGesture();
        const auto* redone = static_cast<const SwapValue*>(history_.command(history_.index()));
        history_.redo();
        emit placeRestored(redone->step().placeAfter);
    }
}

void Document::put(const Path& path, const Value& value) {
    rules_ = compile(withValue(project(), path, value), rules_.get());
    if (typing_ && typing_->path.startsWith(path)) {
        typing_.reset();
    }
    emit changed(path);
}

} // namespace frostline
