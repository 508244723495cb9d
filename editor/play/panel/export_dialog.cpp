#include "editor/play/panel/export_dialog.h"

#include "editor/files/run_folders.h"
#include "editor/play/theme.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace frostline {

ExportDialog::ExportDialog(Project project, QString saveFolder, QWidget* parent)
    : QDialog(parent), project_(std::move(project)), saveFolder_(std::move(saveFolder)),
      place_(QSettings().value("exportPlace", QDir::homePath()).toString()),
      tester_(new QLineEdit(QSettings().value("tester").toString())),
      message_(plainLabel("message")), buttons_(new QDialogButtonBox(QDialogButtonBox::Close)),
      export_(buttons_->addButton(tr("&Export"), QDialogButtonBox::ActionRole)) {
    setWindowTitle(tr("Export My Runs"));
    tester_->setAccessibleName(tr("Your name"));
    tester_->setMaxLength(40);
    tester_->setMinimumWidth(380);
    message_->setWordWrap(true);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    message_->setMinimumHeight(5 * fontMetrics().lineSpacing());
    export_->setDefault(true);
    QPushButton* elsewhere = buttons_->addButton(tr("Else&where…"), QDialogButtonBox::ResetRole);
    elsewhere->setAutoDefault(false);
    buttons_->button(QDialogButtonBox::Close)->setAutoDefault(false);
    layOutColumn(this,
                 {newRow({plainLabel({}, tr("Your name")), tester_}), {message_, 1}, buttons_},
                 {.spacing = 12});
    showDestination();

    connect(tester_, &QLineEdit::textChanged, this, &ExportDialog::showDestination);
    connect(elsewhere, &QPushButton::clicked, this, &ExportDialog::choosePlace);
    connect(export_, &QPushButton::clicked, this, &ExportDialog::start);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&task_, &BackgroundTask::busyChanged, export_, &QWidget::setDisabled);
}

QString ExportDialog::destination() const {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const QString name = tester_->text().trimmed().replace(unsafe, "-");
    return QDir(place_).filePath("frostline-runs" + (name.isEmpty() ? name : '-' + name));
}

void ExportDialog::showDestination() {
    message_->setText(tr("Your runs and bug reports of this game will be copied, with your name, "
                         "to this folder. Nothing is sent anywhere.\n%1")
                          .arg(QDir::toNativeSeparators(destination())));
}

void ExportDialog::choosePlace() {
    if (const QString place = QFileDialog::getExistingDirectory(this, windowTitle(), place_);
        !place.isEmpty()) {
        place_ = place;
        showDestination();
    }
}

void ExportDialog::start() {
    QSettings().setValue("exportPlace", place_);
    QSettings().setValue("tester", tester_->text());
    message_->setText(tr("Exporting…"));
    task_.start([this, project = project_, saves = saveFolder_,
                 tester = tester_->text().simplified(),
                 folder = destination()](const BackgroundTask::Progress&) {
        return [this, folder, count = exportRuns(project, saves, tester, folder)] {
            showResult(count, QDir::toNativeSeparators(folder));
        };
    });
}

void ExportDialog::showResult(const Result<int>& count, const QString& folder) {
    message_->setText(
        !count
            ? tr("The runs could not be saved in %1. %2").arg(folder, problemLine(count.problem()))
        : *count == 0
            ? tr("You have no runs of this game yet.")
            : tr("Files exported: %1. Send this folder:\n%2").arg(QString::number(*count), folder));
    buttons_->button(QDialogButtonBox::Close)->setDefault(true);
}

} // namespace frostline
