#pragma once

#include "core/diff/project_merge.h"
#include "editor/document/file_watch.h"

#include <functional>

namespace frostline {

class Notice;

/// Deals with what others do to the open project's file. Their changes are merged with the
/// edits here, and the designer is asked only about conflicts.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    /// Notices go into `notices`, and dialogs over its window. `saveCopy` asks for another file,
    /// writes the project to it, and says whether it did.
    OutsideChanges(Document& document, QWidget* notices, std::function<bool()> saveCopy);

    /// While paused, nothing is reloaded or asked. It catches up afterwards.
    void setPaused(bool isPaused) { isPaused_ = isPaused; }

    /// Merges in whatever is new in the file, asking if it must. False if the user puts that off,
    /// so that saving would replace changes that the project lacks.
    bool prepareToSave();

    /// Opens our side of a file that has conflict markers, and asks about the conflicts.
    void openUnfinishedMerge(const QString& fileName, const std::string& bytes,
                             const MergeInputs& inputs);

private:
    void checkWhenIdle();
    void check();
    // These are false if the user puts the conflicts off.
    bool takeUnfinishedMerge(const MergeInputs& inputs, const std::string& bytes);
    bool takeChange(const Project& inFile);

    void noteSettled(const std::string& bytes);
    bool mayOverwrite(const Problem& problem);
    void showLoss(const QString& text);
    void showOtherEditor();
    QString shortName() const;

    Document& document_;
    QWidget* notices_;
    std::function<bool()> saveCopy_;
    FileWatch watch_;
    Notice* change_;
    Notice* reloaded_;
    Notice* otherEditor_;
    bool isPaused_ = false;
    /// The file was gone or unreadable when it was last read.
    bool isLost_ = false;
    /// The file as it was when its conflict markers were last asked about.
    std::optional<std::string> askedBytes_;
    /// The file as it was when its conflict markers were settled here, until it is saved.
    std::optional<std::string> settledBytes_;
};

} // namespace frostline
