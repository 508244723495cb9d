#include "editor/screens/common/deck_preview.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QLabel>
#include <QListWidget>
#include <QTest>

using namespace frostline;

class DeckPreviewTest : public QObject {
    Q_OBJECT

private slots:
    void showsThePageAndCountsTheDeck() {
        DeckPreview preview;
        preview.setDesign(test::minimalRules({"player.deck.lunge=3", "player.deck.step=0"}),
                          "vault");
        QCOMPARE(preview.largeCard().inscription, 5);
        QCOMPARE(preview.largeCard().effects, "Deal 1 damage, plus 2 per crossing this round.");
        QCOMPARE(preview.findChild<QListWidget*>()->count(), 9);
        QVERIFY(preview.findChild<QLabel*>("deckHeading")->text().endsWith("11"));
    }

    void onlyTheUserChoosesAPage() {
        DeckPreview preview;
        std::vector<std::string> chosen;
        connect(&preview, &DeckPreview::pageChosen,
                [&](const std::string& id) { chosen.push_back(id); });
        preview.resize(400, 480);
        preview.setDesign(test::minimalRules(), "vault");
        preview.show();
        auto* deck = preview.findChild<QListWidget*>();
        QTest::mouseClick(deck->viewport(), Qt::LeftButton, {},
                          deck->visualItemRect(deck->item(0)).center());
        QVERIFY(chosen == std::vector<std::string>{"advance_guard"});
    }

    void saysWhyThereIsNoCard() {
        DeckPreview preview;
        const auto rules = test::minimalRules({"pages.vault.effects=damag 1"});
        preview.setDesign(rules, "vault");
        QVERIFY(preview.notice().contains("damag"));
        preview.setDesign(rules, "nothing");
        QVERIFY(preview.notice().contains("Choose"));
        preview.setDesign(rules, "lunge");
        QVERIFY(preview.notice().isEmpty());
    }
};

FROSTLINE_TEST(DeckPreviewTest)
#include "deck_preview_test.moc"
