#pragma once

#include "core/lab/swept_field.h"
#include "widgets/qt_fwd.h"

#include <QDialog>

namespace frostline {

/// A swept field in the words of the forms: "Enemies › Frost wisp › HP".
QString sweptFieldName(const Project& project, const SweptField& sweptField);
/// False for a group that is not scaled, whose members each have their own.
bool hasOneValue(const SweptField& sweptField);

/// "Player › HP = 40".
QString sweptFieldSetting(const Project& project, const SweptField& sweptField, Decimal value);

/// Lists a project's swept fields, filtered to those that have every word that is typed.
class SweptFieldDialog : public QDialog {
    Q_OBJECT

public:
    SweptFieldDialog(const Project& project, QWidget* parent);

    /// Of an accepted dialog.
    const SweptField& sweptField() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void narrow();
    void offerGroup(const Path& path);

    Project project_;
    /// Those of `lines_`, and then any group that is typed.
    std::vector<SweptField> sweptFields_;
    /// By swept field: its line of the list, and the text that words are looked for in.
    QStringList lines_;
    QStringList searched_;
    /// By row, the index of its swept field.
    std::vector<int> listed_;
    QLineEdit* filter_;
    QStringListModel* model_;
    QListView* list_;
    QLabel* count_;
    QPushButton* accept_ = nullptr;
};

} // namespace frostline
