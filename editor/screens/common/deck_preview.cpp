#include "editor/screens/common/deck_preview.h"

#include "editor/play/battle/battle_faces.h"
#include "editor/screens/common/preview_panel.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace frostline {

class LargeCard : public QWidget {
public:
    const CardFace& face() const { return face_; }

    void setFace(CardFace face) {
        face_ = std::move(face);
        setToolTip(titledToolTip(face_.tip));
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(rect(), battle_style::ground);
        const double scale = (height() - 16) / fullCardSize.height();
        painter.translate(QRectF(rect()).center());
        painter.scale(scale, scale);
        QRectF box({}, fullCardSize);
        box.moveCenter({});
        paintCard(painter, box, face_, false);
    }

private:
    CardFace face_;
};

namespace {

constexpr int idRole = Qt::UserRole;
constexpr int cardRole = Qt::UserRole + 1;
constexpr int largeCardHeight = 208;
constexpr QSize smallCardSize{88, 78};

/// Draws an item as its card. One that has none, for its errors, shows its icon and text.
class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return smallCardSize;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QVariant card = index.data(cardRole);
        if (!card.isValid()) {
            QStyledItemDelegate::paint(painter, option, index);
            return;
        }
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        paintCard(*painter, option.rect.adjusted(2, 2, -2, -2), card.value<CardFace>(),
                  option.state.testFlag(QStyle::State_Selected));
        painter->restore();
    }
};

void describe(QListWidgetItem& item, const Ruleset& rules, const std::string& id, int copies) {
    const std::optional<PageId> page = rules.pages.find(id);
    const Problems errors = page ? rules.errorsAffecting({Path{"pages", id}}) : Problems();
    item.setData(idRole, toQt(id));
    item.setText(page ? displayName(rules.pages[*page]) : toQt(id));
    if (page && errors.empty()) {
        CardFace card = BattleFaces::card(rules.pages[*page], false, entityNamesOf(rules));
        card.badge = u'×' + QString::number(copies);
        item.setToolTip(titledToolTip(card.tip));
        item.setData(cardRole, QVariant::fromValue(card));
        return;
    }
    item.setData(cardRole, {});
    item.setIcon(appIcon("error"));
    item.setToolTip(titledToolTip(page ? problemLine(errors.front())
                                       : DeckPreview::tr("There is no such page.")));
}

} // namespace

DeckPreview::DeckPreview()
    : pagePanel_(new PreviewPanel), largeCard_(new LargeCard),
      heading_(sentenceLabel("deckHeading")), deck_(new QListWidget) {
    layOutColumn(pagePanel_->content(), {largeCard_}, {noMargins});
    pagePanel_->setFixedHeight(largeCardHeight);

    deck_->setAccessibleName(tr("Starting deck"));
    deck_->setViewMode(QListView::IconMode);
    deck_->setMovement(QListView::Static);
    deck_->setResizeMode(QListView::Adjust);
    deck_->setUniformItemSizes(true);
    deck_->setItemDelegate(new CardDelegate(this));
    connect(deck_, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QList<QListWidgetItem*> chosen = deck_->selectedItems(); !chosen.empty()) {
            emit pageChosen(chosen.front()->data(idRole).toString().toStdString());
        }
    });

    layOutColumn(this, {pagePanel_, heading_, {deck_, 1}}, {noMargins});
}

void DeckPreview::setDesign(const std::shared_ptr<const Ruleset>& rules,
                            const std::string& pageId) {
    showPage(*rules, pageId);
    showDeck(*rules, pageId);
}

const CardFace& DeckPreview::largeCard() const {
    return largeCard_->face();
}

QString DeckPreview::notice() const {
    return pagePanel_->notice();
}

void DeckPreview::showPage(const Ruleset& rules, const std::string& pageId) {
    const std::optional<PageId> page = rules.pages.find(pageId);
    if (!page) {
        pagePanel_->showNotice(tr("Choose a page to see its card."));
    } else if (!pagePanel_->showErrors(rules.errorsAffecting({Path{"pages", pageId}}))) {
        largeCard_->setFace(BattleFaces::card(rules.pages[*page], false, entityNamesOf(rules)));
        pagePanel_->showContent();
    }
}

/// Items are reused, so that the list keeps its place.
void DeckPreview::showDeck(const Ruleset& rules, const std::string& pageId) {
    const QSignalBlocker notByTheUser(deck_);
    int row = 0;
    int selected = -1;
    qint64 total = 0;
    for (const auto& [id, copies] : rules.project.player.deck) {
        if (*copies <= 0) {
            continue;
        }
        if (row == deck_->count()) {
            deck_->addItem(QString());
        }
        describe(*deck_->item(row), rules, id, *copies);
        selected = id == pageId ? row : selected;
        total += *copies;
        ++row;
    }
    while (deck_->count() > row) {
        delete deck_->takeItem(row);
    }
    deck_->setCurrentRow(selected, QItemSelectionModel::ClearAndSelect);
    heading_->setText(total == 0 ? tr("The starting deck is empty.")
                                 : tr("Pages in the starting deck: %1").arg(total));
}

} // namespace frostline
