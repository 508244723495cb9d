#pragma once

#include "editor/document/document.h"
#include "editor/document/recovery_file.h"
#include "editor/jobs/background_task.h"

#include <QTimer>

namespace frostline {

/// Keeps a recovery file of a document for as long as that is modified, or is being typed into. It
/// writes off the GUI thread, a second after an edit, and tries again after a failure.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(const Document& document);
    /// Lets go of the file, and leaves it on disk.
    ~Autosave() override;

    /// Why the last attempt failed, if it did.
    const std::optional<Problem>& failure() const { return failure_; }

    /// Removes the recovery file: the edits are saved, or the user has given them up.
    void discard();
    /// Carries on in the file that the document was just recovered from, so that the work is on
    /// disk at every moment.
    void adopt(RecoveryFile file);

signals:
    void failureChanged();

private:
    struct SharedFile {
        std::mutex mutex;
        RecoveryFile file;
    };

    void follow();
    void start();
    void finish(const std::optional<Problem>& failure);
    /// No write follows. It waits for one that has begun.
    RecoveryFile exchangeFile(RecoveryFile next);

    const Document& document_;
    std::shared_ptr<SharedFile> shared_ = std::make_shared<SharedFile>();
    QTimer timer_;
    BackgroundTask task_{Priority::Autosave};
    std::optional<Problem> failure_;
};

} // namespace frostline
