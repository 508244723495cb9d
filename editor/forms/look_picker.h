#pragma once

#include "core/base/problem.h"
#include "widgets/looks.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

class NoteLabel;

/// A PNG file as a look. One that is too large to embed is refused without being read.
Result<std::string> pngLook(const QString& fileName);

/// Asks for a built-in sprite, a glyph or a PNG file.
class LookPicker : public QDialog {
    Q_OBJECT

public:
    LookPicker(const Look& current, QWidget* parent);

    /// The choice, once the dialog is accepted. Empty is the automatic look.
    const std::string& look() const { return look_; }

private:
    void listSprites(const Look& current);
    void chooseSelected();
    void choosePng();
    void choose(std::string look);

    QListWidget* sprites_;
    QLineEdit* glyph_;
    NoteLabel* message_;
    std::string look_;
};

} // namespace frostline
