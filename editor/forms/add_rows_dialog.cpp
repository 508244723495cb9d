#include "editor/forms/add_rows_dialog.h"

#include "core/base/words.h"
#include "core/content/node.h"
#include "editor/document/candidates.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "widgets/entry_look.h"
#include "widgets/layouts.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace frostline {
namespace {

constexpr int idRole = Qt::UserRole;
constexpr int wordsRole = Qt::UserRole + 1;

} // namespace

AddRowsDialog::AddRowsDialog(const Project& project, const Path& table, QWidget* parent)
    : QDialog(parent), list_(new QListWidget) {
    setWindowTitle(tr("Add to the Table"));
    list_->setAccessibleName(tr("What can be added"));
    for (const Path& entity : candidatesFor(project, table)) {
        if (!Node(project).at(table / entity.back())) {
            auto* item =
                new QListWidgetItem(entityIcon(project, entity), entryName(project, entity), list_);
            const auto tags = Node(project).at(entity / "tags").as<std::vector<std::string>>();
            item->setCheckState(Qt::Unchecked);
            item->setData(idRole, toQt(entity.back()));
            item->setData(wordsRole,
                          item->text() + ' ' + toQt(entity.back() + ' ' + join(tags, " ")));
        }
    }
    auto* filter = new QLineEdit;
    filter->setPlaceholderText(tr("Search by name, id or tag"));
    filter->setAccessibleName(filter->placeholderText());
    QDialogButtonBox* buttons =
        closingButtons(this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* all = buttons->addButton(tr("Tick &All Shown"), QDialogButtonBox::ResetRole);
    all->setAutoDefault(false);
    const QString advice = list_->count() > 0
                               ? tr("Tick several, or press Enter to add the highlighted one.")
                               : tr("Nothing is left to add.");
    layOutColumn(this, {filter, {list_, 1}, textLabel(advice, TextRole::Muted), buttons});
    connect(filter, &QLineEdit::textChanged, this, &AddRowsDialog::applyFilter);
    connect(all, &QPushButton::clicked, this, &AddRowsDialog::tickAllShown);
    connect(list_, &QListWidget::itemDoubleClicked, this, [this](QListWidgetItem* item) {
        item->setCheckState(Qt::Checked);
        accept();
    });
    applyFilter({});
    resize(420, 460);
}

void AddRowsDialog::applyFilter(const QString& words) {
    QListWidgetItem* first = nullptr;
    for (int row = 0; row < list_->count(); ++row) {
        QListWidgetItem* item = list_->item(row);
        item->setHidden(
            !std::ranges::all_of(words.simplified().split(' '), [&](const QString& word) {
                return item->data(wordsRole).toString().contains(word, Qt::CaseInsensitive);
            }));
        first = first != nullptr || item->isHidden() ? first : item;
    }
    list_->setCurrentItem(first);
}

void AddRowsDialog::tickAllShown() {
    for (int row = 0; row < list_->count(); ++row) {
        if (!list_->item(row)->isHidden()) {
            list_->item(row)->setCheckState(Qt::Checked);
        }
    }
}

// The arrows lead from the search box into the list, where Space ticks.
void AddRowsDialog::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) && !list_->hasFocus()) {
        list_->setFocus();
    } else {
        QDialog::keyPressEvent(event);
    }
}

std::vector<std::string> AddRowsDialog::chosen() const {
    std::vector<std::string> ids;
    for (int row = 0; row < list_->count(); ++row) {
        if (list_->item(row)->checkState() == Qt::Checked) {
            ids.push_back(list_->item(row)->data(idRole).toString().toStdString());
        }
    }
    if (ids.empty() && list_->currentItem() != nullptr) {
        ids.push_back(list_->currentItem()->data(idRole).toString().toStdString());
    }
    return ids;
}

} // namespace frostline
