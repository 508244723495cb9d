#include "editor/play/panel/badge_row.h"
#include "editor/play/panel/offer_screen.h"
#include "tests/editor/play/play_driver.h"
#include "tests/support/test_registry.h"
#include "widgets/option_list.h"

#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

Assignments shop() {
    return {
        R"(counters.coins={"start": 5})",
        R"(choices.shop={"stay_open": true, "currency": "coins", "options": {"prune": {"effects": "forget"}},)"
        R"("pages": {"price": 4, "table": {"lunge": 1, "cleave": 1}}})"};
}

int placeOf(const OptionList& list, const QString& name) {
    return static_cast<int>(
        std::ranges::find(list.faces(), name,
                          [](const OptionFace& face) { return face.card.name; }) -
        list.faces().begin());
}

void clickOption(const PlayDriver& play, const QString& name) {
    const OptionList& list = *play.shown<OptionList>();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(placeOf(list, name))).center());
    play.settle();
}

void type(const PlayDriver& play, int key) {
    QTest::keyClick(QApplication::focusWidget(), static_cast<Qt::Key>(key));
    play.settle();
}

} // namespace

class OfferScreenTest : public QObject {
    Q_OBJECT

private slots:
    void aShopShowsCardsWithPricesAndSellsByMouse() {
        PlayDriver play(shop());
        play.start({.offer = "shop"});
        const OptionList& list = *play.shown<OptionList>();
        const OptionFace lunge = list.faces()[placeOf(list, "Lunge")];
        QVERIFY(!lunge.look && lunge.card.inscription == 3 && lunge.price == "4 Coins");
        clickOption(play, "Lunge");
        QCOMPARE(play.shown<BadgeRow>("counters")->badges().front().caption, "Coins 1");
        QCOMPARE(list.faces()[placeOf(list, "Cleave")].note, "Too dear");
        clickOption(play, "Cleave");
        play.clickButton("leave");
        QVERIFY(play.shown<OfferScreen>() == nullptr && play.state().deck.size() == 11);
    }

    void aDoubleClickBuysOneThing() {
        PlayDriver play(shop() + Assignments{"counters.coins.start=50", "choices.shop.options={}"});
        play.start({.offer = "shop"});
        const OptionList& list = *play.shown<OptionList>();
        const QPoint place = list.visualItemRect(list.item(0)).center();
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, place);
        play.settle();
        QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, place);
        QTest::mouseRelease(list.viewport(), Qt::LeftButton, {}, place);
        play.settle();
        QCOMPARE(play.state().commands, 1);
    }

    void keysTakeTwoPressesAndThenGoBackToTheDungeon() {
        PlayDriver play(shop());
        play.start({.offer = "shop"});
        const int digit = Qt::Key_1 + placeOf(*play.shown<OptionList>(), "Prune");
        for (const int key : {int{Qt::Key_Return}, int{Qt::Key_E}, digit}) {
            type(play, key);
        }
        QCOMPARE(play.state().commands, 0);
        type(play, digit);
        QCOMPARE(play.label("title"), "Forget a page");
        for (const int key :
             {Qt::Key_S, Qt::Key_Right, Qt::Key_Return, Qt::Key_S, Qt::Key_Period}) {
            type(play, key);
        }
        QCOMPARE(play.state().deck.size(), 9U);
        QCOMPARE(play.state().commands, 4);
    }
};

FROSTLINE_TEST(OfferScreenTest)
#include "offer_screen_test.moc"
