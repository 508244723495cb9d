#include "core/combat/scene.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;

class SceneTest : public QObject {
    Q_OBJECT

private slots:
    void effectsDependOnTheFoeByTargetOrVariable() {
        for (const char* text : {"damage 1", "strike 1", "block 1; heal 1 to foe", "block seat",
                                 "block 1 + distance", "draw 1 if distance > 2"}) {
            QVERIFY2(dependsOnFoe(*parseEffects(text)), text);
        }
        for (const char* text : {"block 7", "damage marker to all", "strike 1 to crossed",
                                 "draw 1 if crossings > 6"}) {
            QVERIFY2(!dependsOnFoe(*parseEffects(text)), text);
        }
    }
};

FROSTLINE_TEST(SceneTest)
#include "scene_test.moc"
