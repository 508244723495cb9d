#include "core/content/look.h"
#include "tests/support/test_registry.h"
#include "widgets/looks.h"
#include "widgets/map/tile_set.h"

#include <QBuffer>
#include <QFile>
#include <QTest>

using namespace frostline;

class LooksTest : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInSpriteHasItsPicture() {
        for (const BuiltInSprite& sprite : builtInSprites()) {
            const std::string file = ":/sprites/" + std::string(sprite.name) + ".svg";
            QVERIFY2(QFile::exists(file.c_str()), file.c_str());
        }
    }

    void aChasmDoesNotLookUnexplored() {
        const QImage chasm = TileSet::of(Zone()).pixmap(Tile::Chasm, 32).toImage();
        int distinct = 0;
        for (int index = 0; index < 32 * 32; ++index) {
            distinct +=
                chasm.pixelColor(index % 32, index / 32).value() > mapBackground.value() + 24;
        }
        QVERIFY(distinct > 32 * 32 / 3);
    }

    void embeddedPngIsMultipliedByTheColour() {
        QImage yellow(2, 2, QImage::Format_RGB32);
        yellow.fill(Qt::yellow);
        QBuffer png;
        QVERIFY(yellow.save(&png, "PNG"));
        DrawnEntity entity;
        entity.look = std::string(pngLookPrefix) + png.data().toBase64().toStdString();
        entity.colour = Colour::percent(0, 100, 100);
        QCOMPARE(pixmapOf(lookOf(entity, "?"), 8).toImage().pixelColor(4, 4), QColor(Qt::green));
    }

    void entitiesWithoutALookGetOne() {
        QCOMPARE(enemyLook({}, "rat").source, "rat");
        QCOMPARE(enemyLook({}, "grue").source, "g");
        QCOMPARE(statusLook({}, "poison").source, "poison");
        QCOMPARE(itemLook({.kind = ItemKind::Food}).source, "bread");
        QSet<QString> shapes;
        for (std::size_t index = 0; index < 7; ++index) {
            shapes << gemLook({}, index).source;
        }
        QCOMPARE(shapes.size(), 7);
    }
};

FROSTLINE_TEST(LooksTest)
#include "looks_test.moc"
