#pragma once

#include "editor/document/file_watch.h"

#include <functional>

namespace frostline {

class Notice;

/// Deals with what others do to the open project's file. A project with no edits follows its
/// file; with edits, the designer sees both versions and chooses.
class OutsideChanges : public QObject {
    Q_OBJECT

public:
    /// Notices go into `notices`, and dialogs over its window. `saveCopy` asks for another file,
    /// writes the project to it, and says whether it did.
    OutsideChanges(Document& document, QWidget* notices, std::function<bool()> saveCopy);

    /// While paused, nothing is reloaded or asked. It catches up afterwards.
    void setPaused(bool isPaused) { isPaused_ = isPaused; }

    enum class Saving {
        /// The file holds nothing that the designer has not been shown and chosen to replace.
        GoAhead,
        /// The designer took the file's version, so there is nothing left to save.
        Needless,
        Cancelled
    };
    /// Reads the file, and asks if it must.
    Saving prepareToSave();

private:
    enum class Choice { Later, Reload, Keep, SaveCopy };

    void checkWhenIdle();
    void check();
    void takeChange(const Project& inFile);
    void reload(const Project& inFile);
    Choice settle(const Project& inFile, bool isSaving);
    Saving askToOverwrite(const Problem& problem);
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
};

} // namespace frostline
