#pragma once

#include "core/rules/ruleset.h"
#include "widgets/battle/card.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class LargeCard;
class PreviewPanel;

/// One page as a large card, above the starting deck.
class DeckPreview : public QWidget {
    Q_OBJECT

public:
    DeckPreview();

    void setDesign(const std::shared_ptr<const Ruleset>& rules, const std::string& pageId);

    const CardFace& largeCard() const;
    /// Why there is no large card; empty if there is one.
    QString notice() const;

signals:
    /// The user chose a card of the deck.
    void pageChosen(const std::string& pageId);

private:
    void showPage(const Ruleset& rules, const std::string& pageId);
    void showDeck(const Ruleset& rules, const std::string& pageId);

    PreviewPanel* pagePanel_;
    LargeCard* largeCard_;
    QLabel* heading_;
    QListWidget* deck_;
};

} // namespace frostline
