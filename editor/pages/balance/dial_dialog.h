#pragma once

#include "core/analysis/balance/dial.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListView;
class QPushButton;
class QStringListModel;

namespace frostline {

/// A dial in the words of the forms: "Enemies › Frost wisp › HP".
QString dialName(const Project& project, const Dial& dial);
/// "Player › HP = 40".
QString dialSetting(const Project& project, const Dial& dial, Decimal value);

/// Lists a project's dials, narrowed to those that have every word that is typed.
class DialDialog : public QDialog {
    Q_OBJECT

public:
    DialDialog(const Project& project, QWidget* parent);

    /// Of an accepted dialog.
    const Dial& dial() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void narrow();

    std::vector<Dial> dials_;
    /// By dial: its line of the list, and the text that words are looked for in.
    QStringList lines_;
    QStringList searched_;
    /// By row, the index of its dial.
    std::vector<int> listed_;
    QLineEdit* filter_;
    QStringListModel* model_;
    QListView* list_;
    QLabel* count_;
    QPushButton* accept_ = nullptr;
};

} // namespace frostline
