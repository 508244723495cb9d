#include "core/run/floor.h"
#include "editor/screens/common/chances.h"
#include "editor/screens/levels/vault_preview.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"
#include "widgets/map/map_view.h"

#include <QLabel>
#include <QTest>
#include <QToolButton>
#include <QTreeWidget>

using namespace frostline;
using namespace frostline::test;

namespace {

/// The minimal project's floors can take the cell, but never the hall.
Project projectWithVaults(const Assignments& more) {
    Project project =
        minimalProject(Assignments{R"(levels.cell={"kind": "vault", "rows": ["~.~"]})",
                                   R"(levels.hall={"kind": "vault"})"} +
                       more);
    project.levels.edit("hall").rows.assign(200, "..");
    return project;
}

struct ShownVault {
    ShownVault(const Assignments& edits, const std::string& id)
        : document(projectWithVaults(edits)) {
        preview.show();
        preview.showVault(id);
    }

    QString cell(int row, int column) const {
        return preview.findChild<QTreeWidget*>()->topLevelItem(row)->text(column);
    }
    QString said(const char* name) const { return preview.findChild<QLabel*>(name)->text(); }

    Document document;
    Viewpoint viewpoint{document};
    VaultPreview preview{{document, viewpoint}};
};

Assignments bothInTheTable() {
    return {R"(zones.cellars.vaults={"count": {"1": 0, "2": 1}, "table": {"cell": 1, "hall": 3}})"};
}

} // namespace

class VaultPreviewTest : public QObject {
    Q_OBJECT

private slots:
    void placedIsCountedOnRealFloorsAndExamplesHaveTheVault() {
        ShownVault shown(bothInTheTable(), "cell");
        std::vector<Seed> having;
        for (std::uint64_t seed = 1; seed <= VaultPreview::seedCount; ++seed) {
            if (!buildFloor(*shown.document.rules(), {seed}, 2)
                     ->terrain.cellsOf(Tile::Chasm)
                     .empty()) {
                having.push_back({seed});
            }
        }
        QCOMPARE(shown.cell(0, 0), "2");
        QCOMPARE(shown.cell(0, 2), "25.0%");
        QTRY_COMPARE(shown.cell(0, 3),
                     percentText(static_cast<double>(having.size()) / VaultPreview::seedCount));
        QTest::mouseClick(shown.preview.findChild<QToolButton*>("nextExample"), Qt::LeftButton);
        QCOMPARE(shown.said("vaultCaption"), QString("Seed %1, depth 2.").arg(having[1].value));
        QVERIFY(shown.preview.findChild<MapView*>()->map().picture().terrain ==
                buildFloor(*shown.document.rules(), having[1], 2)->terrain);
    }

    void oneThatFitsNowhereIsDrawnButNeverPlaced() {
        const ShownVault shown(bothInTheTable(), "hall");
        QCOMPARE(shown.cell(0, 2), "75.0%");
        QTRY_COMPARE(shown.cell(0, 3), "0.0%");
        QVERIFY(shown.said("vaultCaption").startsWith("It was never placed"));
    }

    void anUnusedOneIsTriedOutAndAFaultyOneExplained() {
        ShownVault shown({}, "cell");
        QVERIFY(shown.said("vaultMethod").startsWith("No zone scatters"));
        QTRY_COMPARE(shown.cell(0, 3), "100.0%");
        shown.document.setLeaf({"levels", "cell", "rows"},
                               std::vector<std::string>{"~~~", "~.~", "~~~"});
        shown.preview.showVault("cell");
        QVERIFY(shown.preview.notice().contains("No way leads here from outside the vault."));
    }
};

FROSTLINE_TEST(VaultPreviewTest)
#include "vault_preview_test.moc"
