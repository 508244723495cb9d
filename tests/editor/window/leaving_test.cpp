// Walks every path through the dialogs that can stand between an edit and the end of its document.

#include "core/content/project_writer.h"
#include "core/diff/conflict_markers.h"
#include "editor/files/files.h"
#include "editor/files/project_file.h"
#include "editor/window/conflict_dialog.h"
#include "editor/window/notice.h"
#include "editor/window/project_files.h"
#include "tests/editor/window/answers.h"
#include "tests/support/data_folder.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QMenu>
#include <QPushButton>
#include <QTest>

using namespace frostline;
using namespace frostline::test;

namespace {

enum class Leaving { Close, New, Open };

/// Makes the choices of `path`, and beyond its end the first of each dialog's.
class Walker : public Answers {
public:
    explicit Walker(std::vector<int> path) : path_(std::move(path)) {}

    QStringList pressed;

    /// Nothing once all have been walked.
    std::optional<std::vector<int>> nextPath() {
        while (!path_.empty() && ++path_.back() == widths_[path_.size() - 1]) {
            path_.pop_back();
        }
        return path_.empty() ? std::nullopt : std::optional(path_);
    }

protected:
    QString answerTo(const QDialog& dialog) override {
        const QStringList choices = choicesOf(dialog);
        path_.resize(std::max(path_.size(), widths_.size() + 1));
        pressed << choices[path_[widths_.size()]];
        widths_.push_back(static_cast<int>(choices.size()));
        return pressed.last();
    }

private:
    /// The empty one closes the dialog, as Esc does.
    static QStringList choicesOf(const QDialog& dialog) {
        if (qobject_cast<const ConflictDialog*>(&dialog) != nullptr) {
            return {"", "Decide Later", "All on the Left|Merge",
                    "All on the Right|Merge, and Discard"};
        }
        QStringList choices = {""};
        for (const QPushButton* button : dialog.findChildren<QPushButton*>()) {
            if (button->isVisible()) {
                choices << button->text().remove('&');
            }
        }
        return choices;
    }

    std::vector<int> path_;
    std::vector<int> widths_;
};

std::string projectText(const Assignments& assignments) {
    return writeProject(minimalProject(assignments));
}

/// What is in the open project, if it still is, and in the folder's files.
QString everythingKept(const Document* open, const QDir& folder) {
    std::string text = open != nullptr ? writeProject(open->project()) : "";
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files)) {
        text += *readFile(file.filePath());
    }
    return QString::fromStdString(text);
}

/// My edits are 7001, which a colleague may have changed too, and 7002. The colleague's is 8001.
void walk(Walker& walker, const QString& onDisk, bool isNoticed, Leaving leaving) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("a.frostline.json");
    const QString other = folder.filePath("other.frostline.json");
    QVERIFY(!saveProject(file, minimalProject()) && !saveProject(other, minimalProject()));
    Document document(minimalProject(), file);
    QWidget window;
    ProjectFiles files(document, &window, new QMenu(&window));
    document.setLeaf({"player", "hp"}, 7001);
    document.setLeaf({"enemies", "rat", "hp"}, 7002);
    QVERIFY(onDisk.isEmpty() ? QFile::remove(file)
                             : !writeFileAtomically(file, onDisk.toStdString()));
    if (isNoticed) {
        emit window.findChild<Notice*>("fileChanged")->clicked();
    }
    bool isClosed = false;
    switch (leaving) {
    case Leaving::Close:
        isClosed = files.mayClose();
        break;
    case Leaving::New:
        files.startWith(minimalProject());
        break;
    case Leaving::Open:
        files.open(other);
        break;
    }

    const QString kept = everythingKept(isClosed ? nullptr : &document, folder.path());
    const QByteArray path = walker.pressed.join(", ").toUtf8();
    const bool isAllDiscarded = walker.pressed.contains("Discard");
    QVERIFY2(kept.contains("7002") || isAllDiscarded, path);
    QVERIFY2(kept.contains("7001") || isAllDiscarded || path.contains("Right|Merge, and Discard"),
             path);
    QVERIFY2(kept.contains("8001") == onDisk.contains("8001") ||
                 walker.pressed.contains("Overwrite"),
             path);
    QVERIFY2(isClosed || document.fileName() != file || document.isModified(), path);
}

} // namespace

class LeavingTest : public QObject {
    Q_OBJECT

private slots:
    void noEditIsDroppedWithoutADiscard_data() {
        QTest::addColumn<QString>("onDisk");
        QTest::addColumn<int>("leastPaths");
        const auto row = [](const char* name, const std::string& text, int leastPaths) {
            QTest::newRow(name) << QString::fromStdString(text) << leastPaths;
        };
        row("unchanged", projectText({}), 24);
        row("gone", "", 24);
        row("changed elsewhere", projectText({"player.attack=8001"}), 24);
        row("in conflict", projectText({"player.attack=8001", "player.hp=9"}), 60);
        row("unreadable", "{8001", 48);
        row("in the middle of a merge",
            withConflictMarkers({projectText({"player.attack=8001", "player.hp=8"}),
                                 projectText({"player.attack=8001", "player.hp=9"})}),
            200);
    }

    void noEditIsDroppedWithoutADiscard() {
        QFETCH(QString, onDisk);
        QFETCH(int, leastPaths);
        const DataFolder data;
        int paths = 0;
        for (const Leaving leaving : {Leaving::Close, Leaving::New, Leaving::Open}) {
            for (const bool isNoticed : {false, true}) {
                for (std::optional<std::vector<int>> path(std::in_place);
                     path && !QTest::currentTestFailed(); ++paths) {
                    Walker walker(*path);
                    walk(walker, onDisk, isNoticed, leaving);
                    path = walker.nextPath();
                }
            }
        }
        QVERIFY2(paths >= leastPaths, qPrintable(QString::number(paths)));
    }
};

FROSTLINE_TEST(LeavingTest)
#include "leaving_test.moc"
