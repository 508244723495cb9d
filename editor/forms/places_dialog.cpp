#include "editor/forms/places_dialog.h"

#include "core/content/references.h"
#include "editor/forms/controls.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace frostline {
namespace {

constexpr int placeRowHeight = 24;

} // namespace

PlacesDialog::PlacesDialog(const Document& document, const Path& entity, QWidget* window)
    : QDialog(window), document_(document), summary_(textLabel({})), view_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    summary_->setWordWrap(true);
    view_->setColumnCount(2);
    view_->setHeaderHidden(true);
    view_->setRootIsDecorated(false);
    view_->setUniformRowHeights(true);
    view_->setAllColumnsShowFocus(true);
    view_->setTextElideMode(Qt::ElideMiddle);
    view_->setAccessibleName(tr("Places"));
    view_->header()->setStretchLastSection(false);
    view_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    view_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Go There"));
    layOutColumn(this, {summary_, view_, buttons});
    resize(620, 280);

    connect(view_, &QTreeWidget::itemClicked, this, &PlacesDialog::goToCurrent);
    connect(buttons, &QDialogButtonBox::accepted, this, &PlacesDialog::goToCurrent);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&document, &Document::replaced, this, &QDialog::reject);
    connect(&document, &Document::changed, this, [this, entity] {
        if (!document_.node(entity)) {
            reject();
        }
    });
}

void PlacesDialog::showAlone() {
    const QList<PlacesDialog*> lists = parent()->findChildren<PlacesDialog*>();
    for (PlacesDialog* earlier : lists) {
        if (earlier->isVisible()) {
            setGeometry(earlier->geometry());
            earlier->reject();
        }
    }
    show();
}

void PlacesDialog::list(const QString& summary, std::vector<Row> rows) {
    const int current = std::max(view_->currentIndex().row(), 0);
    summary_->setText(summary);
    rows_ = std::move(rows);
    QList<QTreeWidgetItem*> items;
    for (const auto& [place, remark] : rows_) {
        auto* item = new QTreeWidgetItem({placeName(document_.project(), place), remark});
        item->setToolTip(0, plainToolTip(item->text(0) + '\n' + toQt(place.toString())));
        item->setSizeHint(0, {0, placeRowHeight});
        item->setForeground(1, palette().placeholderText());
        items << item;
    }
    view_->clear();
    view_->addTopLevelItems(items);
    view_->setCurrentItem(items.value(std::min<qsizetype>(current, items.size() - 1)));
    findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->setEnabled(!rows_.empty());
}

void PlacesDialog::goToCurrent() {
    if (const int row = view_->currentIndex().row(); row >= 0) {
        // A copy, since going there may commit an edit, and so list the rows again.
        emit placeChosen(Path(rows_[row].place));
    }
}

UsesDialog::UsesDialog(const Document& document, const Path& entity, QWidget* window)
    : PlacesDialog(document, entity, window) {
    setWindowTitle(tr("Uses"));
    listUses(document.project(), entity);
    connect(&document, &Document::changed, this,
            [this, &document, entity] { listUses(document.project(), entity); });
}

void UsesDialog::listUses(const Project& project, const Path& entity) {
    std::vector<Row> rows;
    for (const Reference& use : usesOf(project, entity)) {
        if (!rows.empty() && rows.back().place == use.path) {
            continue;
        }
        const bool isEffect = use.form == Reference::Form::EffectText;
        const QString effects = isEffect ? toQt(Node(project).at(use.path).as<std::string>()) : "";
        rows.push_back({use.path, use.dormant ? tr("never met in play")
                                              : fontMetrics().elidedText(effects.simplified(),
                                                                         Qt::ElideRight, 200)});
    }
    const QString name = entryName(project, entity);
    const QString summary = rows.empty()
                                ? tr("Nothing in the project names “%1”.").arg(name)
                                : tr("“%1” is used in these places. A click goes there.").arg(name);
    list(summary, std::move(rows));
}

PastedDialog::PastedDialog(const Document& document, const Pasted& pasted, QWidget* window)
    : PlacesDialog(document, pasted.entity, window) {
    setWindowTitle(tr("Pasted"));
    std::vector<Row> rows;
    for (const Path& part : pasted.brought) {
        rows.push_back({part, tr("came along")});
    }
    for (const Path& part : pasted.differing) {
        rows.push_back({part, tr("kept as it is here, which differs from the copy")});
    }
    list(tr("“%1” has been pasted with the id “%2”. It uses the following.")
             .arg(entryName(document.project(), pasted.entity), toQt(pasted.entity.back())),
         std::move(rows));
}

} // namespace frostline
