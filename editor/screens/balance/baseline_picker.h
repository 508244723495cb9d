#pragma once

#include "core/rules/ruleset.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class Document;

/// An earlier version of the project: the saved rules, or else a file, or a git revision of it,
/// that is read at each run.
struct Baseline {
    std::shared_ptr<const Ruleset> rules;
    QString fileName;
    QString revision;

    QString name() const;
    /// It may read a file or run git, so it is for work off the GUI thread.
    Result<std::shared_ptr<const Ruleset>> load() const;
    bool playsAs(const Baseline& other) const;
};

/// Chooses the version that the project as it stands is measured against.
class BaselinePicker : public QWidget {
    Q_OBJECT

public:
    explicit BaselinePicker(const Document& document);

    Baseline baseline() const;
    /// Asks for a project file.
    void browse();
    /// With a revision, the file is the project's own.
    void choose(const QString& fileName, const QString& revision = {});

signals:
    void changed();
    /// A file or a revision has just been named.
    void confirmed();

private:
    void askForRevision();

    const Document& document_;
    QComboBox* list_;
};

} // namespace frostline
