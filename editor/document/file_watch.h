#pragma once

#include "editor/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace frostline {

/// What a document's file holds, beside the version that the document last knew to be there.
struct FileState {
    bool isMissing = false;
    /// When it is changed.
    std::optional<Project> project;
    /// When it is unreadable.
    std::optional<Problem> problem;
    std::string bytes;
};

/// Reads the file now. A change of layout alone is no change, and nor is having no file yet.
FileState fileStateOf(const Document& document);

/// Notices when a document's file is written, replaced or removed, and when another editor has it
/// open. It polls: QFileSystemWatcher loses a file that is replaced or whose folder is, as git
/// does both, and hears nothing from a network share.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(const Document& document);

    bool isOpenElsewhere() const { return isOpenElsewhere_; }
    /// Has `touched` sent once more, for a receiver that cannot act on it now.
    void remindLater() { reported_.reset(); }

signals:
    /// The file may have changed, and has since been left alone for a moment.
    void touched();
    void openElsewhereChanged();

private:
    struct Stamp {
        QString target;
        qint64 size = 0;
        QDateTime written;
        QDateTime changed;

        bool operator==(const Stamp&) const = default;
    };

    void follow();
    void poll();
    void claim();

    const Document& document_;
    QTimer timer_;
    Stamp latest_;
    std::optional<Stamp> reported_;
    std::unique_ptr<QLockFile> lock_;
    bool isOpenElsewhere_ = false;
};

} // namespace frostline
