#include "editor/pages/balance/dial_dialog.h"

#include "editor/forms/controls.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStringListModel>

namespace frostline {

QString dialName(const Project& project, const Dial& dial) {
    const Path field = dial.fieldPath();
    const QString name = placeName(project, field);
    return field == dial.path ? name
                              : DialDialog::tr("%1 › Depth %2").arg(name, toQt(dial.path.back()));
}

QString dialSetting(const Project& project, const Dial& dial, Decimal value) {
    return dialName(project, dial) + " = " + toQt(dial.text(value));
}

DialDialog::DialDialog(const Project& project, QWidget* parent)
    : QDialog(parent), dials_(dialsOf(project)), filter_(new QLineEdit),
      model_(new QStringListModel(this)), list_(new QListView),
      count_(textLabel({}, TextRole::Muted)) {
    for (const Dial& dial : dials_) {
        const QString name = dialName(project, dial);
        lines_ << name + " = " + toQt(dial.text(dial.current));
        searched_ << (name + ' ' + toQt(dial.path.toString())).toCaseFolded();
    }
    setWindowTitle(tr("Choose a Field"));
    filter_->setPlaceholderText(tr("Type words of its name, such as “player hp”"));
    list_->setModel(model_);
    list_->setUniformItemSizes(true);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);

    auto* foot = new QHBoxLayout;
    foot->addWidget(count_, 1);
    foot->addWidget(buttons);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(filter_);
    layout->addWidget(list_, 1);
    layout->addLayout(foot);
    resize(560, 440);

    connect(filter_, &QLineEdit::textChanged, this, &DialDialog::narrow);
    connect(list_, &QListView::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    narrow();
}

const Dial& DialDialog::dial() const {
    return dials_[listed_[list_->currentIndex().row()]];
}

void DialDialog::narrow() {
    const QStringList words = filter_->text().toCaseFolded().simplified().split(' ');
    QStringList lines;
    listed_.clear();
    for (int index = 0; index < lines_.size(); ++index) {
        const auto isIn = [&](const QString& word) { return searched_[index].contains(word); };
        if (std::ranges::all_of(words, isIn)) {
            listed_.push_back(index);
            lines << lines_[index];
        }
    }
    model_->setStringList(lines);
    list_->setCurrentIndex(model_->index(0));
    count_->setText(tr("Fields: %L1 of %L2").arg(lines.size()).arg(lines_.size()));
    accept_->setEnabled(!lines.isEmpty());
}

void DialDialog::keyPressEvent(QKeyEvent* event) {
    const QList<int> listKeys = {Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (listKeys.contains(event->key())) {
        // Straight to the list, so that a key that it has no use for does not come back here.
        static_cast<QObject*>(list_)->event(event);
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace frostline
