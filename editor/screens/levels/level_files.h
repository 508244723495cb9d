#pragma once

#include "editor/document/document.h"
#include "widgets/qt_fwd.h"

namespace frostline {

/// Takes levels to and from Tiled maps and text files, with the dialogs that this needs.
class LevelFiles : public QObject {
    Q_OBJECT

public:
    /// The window owns it.
    LevelFiles(Document& document, QWidget* window);

    /// Asks for a file, then whether it adds a level or replaces this one, which may be empty for
    /// none. It is one step of the history.
    void importLevel(const std::string& currentId);
    void exportLevel(const std::string& id);

    // The same, once the file is chosen.
    void importFrom(const QString& fileName, const std::string& currentId);
    /// Gives the files that were written.
    QStringList exportTo(const QString& fileName, const std::string& id);

signals:
    void imported(const std::string& id);

private:
    QString folder() const;
    void tell(Severity severity, const QString& text) const;

    Document& document_;
    QWidget* window_;
    /// The file last imported or exported.
    QString lastFile_;
};

} // namespace frostline
