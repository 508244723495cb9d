#pragma once

#include "editor/document/document.h"
#include "editor/document/recovery_file.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace frostline {

/// Keeps a recovery file of a document for as long as that is modified. It writes off the GUI
/// thread, a second after an edit, and tries again after a failure.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(const Document& document);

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
    void follow();
    void start();
    void finish();

    const Document& document_;
    /// The worker's alone while `isWriting_`.
    RecoveryFile file_;
    QTimer timer_;
    QFutureWatcher<std::optional<Problem>> writing_;
    bool isWriting_ = false;
    std::optional<Problem> failure_;
    /// Its own, since simulations can fill the global one. Last, so that it ends before `file_`.
    QThreadPool worker_;
};

} // namespace frostline
