#include "tests/support/test_registry.h"
#include "widgets/battle/badge_row_item.h"

#include <QTest>

using namespace frostline;

class BadgeRowItemTest : public QObject {
    Q_OBJECT

private slots:
    void anyNumberFitsAndEachHasItsTip() {
        BadgeRowItem row;
        row.setGeometry({0, 0, 170, 20});
        std::vector<Badge> badges;
        for (int count = 1; count <= 20; ++count) {
            badges.push_back({.name = "A trait with a long name",
                              .turns = count % 2 == 0 ? std::optional(count * 50) : std::nullopt,
                              .tip = QString::number(count)});
            row.setBadges(badges);
            QStringList tips;
            for (const QRectF& place : row.places()) {
                QVERIFY(row.rect().contains(place));
                tips << row.tipAt(place.center()).split('\n');
            }
            QCOMPARE(tips.size(), count);
        }
    }
};

FROSTLINE_TEST(BadgeRowItemTest)
#include "badge_row_item_test.moc"
