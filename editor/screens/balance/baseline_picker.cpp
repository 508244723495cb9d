#include "editor/screens/balance/baseline_picker.h"

#include "core/content/differences.h"
#include "editor/document/document.h"
#include "editor/files/git.h"
#include "editor/files/project_file.h"
#include "editor/screens/common/control_row.h"
#include "widgets/menu_offer.h"
#include "widgets/tool_tips.h"

#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QPushButton>

namespace frostline {

QString Baseline::name() const {
    return !revision.isEmpty()  ? BaselinePicker::tr("Revision %1").arg(revision)
           : fileName.isEmpty() ? BaselinePicker::tr("The saved version")
                                : QFileInfo(fileName).fileName();
}

Result<std::shared_ptr<const Ruleset>> Baseline::load() const {
    if (rules) {
        return rules;
    }
    const Result<Project> project =
        revision.isEmpty() ? loadProject(fileName) : projectAtRevision(fileName, revision);
    return project ? Result(compile(*project)) : project.problem();
}

bool Baseline::playsAs(const Baseline& other) const {
    return fileName == other.fileName && revision == other.revision &&
           (!rules || playAlike(Node(rules->project), Node(other.rules->project)));
}

BaselinePicker::BaselinePicker(const Document& document)
    : document_(document), list_(narrowChoice(20)) {
    list_->addItem(Baseline().name(), QStringList{{}, {}});
    auto* file = new QPushButton(tr("Another file…"));
    auto* revision = new QPushButton(tr("Git revision…"));
    offerInMenu(revision, tr("Compare with a Git Revision…"));
    auto* row = new ControlRow(this);
    row->add(tr("Before"), list_, "baseline",
             tr("The version to compare with. “After” is the project as it stands."));
    row->add({}, file, "browseBaseline", tr("Compares with another project file."));
    row->add({}, revision, "revisionBaseline",
             tr("Compares with this file as it was in a commit."));

    const auto followFile = [this, revision] {
        revision->setEnabled(!document_.fileName().isEmpty());
    };
    followFile();
    connect(&document, &Document::fileNameChanged, this, followFile);
    connect(file, &QPushButton::clicked, this, &BaselinePicker::browse);
    connect(revision, &QPushButton::clicked, this, &BaselinePicker::askForRevision);
    connect(list_, &QComboBox::currentIndexChanged, this, &BaselinePicker::changed);
    connect(&document, &Document::savedRulesChanged, this, &BaselinePicker::changed);
}

Baseline BaselinePicker::baseline() const {
    const QStringList source = list_->currentData().toStringList();
    return {source[0].isEmpty() ? document_.savedRules() : nullptr, source[0], source[1]};
}

void BaselinePicker::browse() {
    const QString fileName = QFileDialog::getOpenFileName(
        this, tr("Compare with a Project"), QFileInfo(document_.fileName()).path(),
        tr("Frostline projects (*.frostline.json);;All files (*)"));
    if (!fileName.isEmpty()) {
        choose(fileName);
    }
}

void BaselinePicker::askForRevision() {
    QStringList commits;
    for (const Commit& commit : recentCommits(document_.fileName())) {
        commits << commit.id + "  " + commit.subject;
    }
    bool isChosen = false;
    const QString text =
        QInputDialog::getItem(this, tr("Compare with a Git Revision"),
                              tr("Choose a commit, or type any revision, such as a branch:"),
                              commits.empty() ? QStringList{"HEAD"} : commits, 0, true, &isChosen)
            .trimmed();
    if (isChosen && !text.isEmpty()) {
        choose(document_.fileName(), commits.contains(text) ? text.section(' ', 0, 0) : text);
    }
}

void BaselinePicker::choose(const QString& fileName, const QString& revision) {
    const QStringList source{fileName, revision};
    if (list_->findData(source) < 0) {
        list_->addItem(Baseline{nullptr, fileName, revision}.name(), source);
        list_->setItemData(list_->count() - 1, plainToolTip(fileName), Qt::ToolTipRole);
    }
    list_->setCurrentIndex(list_->findData(source));
    emit confirmed();
}

} // namespace frostline
