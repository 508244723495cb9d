#include "editor/play/panel/report_dialog.h"

#include "editor/files/run_file.h"
#include "editor/files/run_folders.h"
#include "editor/play/theme.h"
#include "editor/text/problem_text.h"

#include <QBuffer>
#include <QClipboard>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QUrl>

namespace frostline {
namespace {

std::string base64Png(const QPixmap& picture) {
    QBuffer png;
    picture.save(&png, "PNG");
    return png.data().toBase64().toStdString();
}

QLabel* thumbnailOf(const QPixmap& picture) {
    QLabel* label = plainLabel("screenshot");
    label->setPixmap(picture.scaled(QSize(320, 200) * picture.devicePixelRatio(),
                                    Qt::KeepAspectRatio, Qt::SmoothTransformation));
    return label;
}

} // namespace

ReportDialog::ReportDialog(Replay replay, const QPixmap& screenshot,
                           std::map<std::string, std::string> display, QWidget* parent)
    : QDialog(parent), replay_(std::move(replay)),
      note_{.screenshot = base64Png(screenshot), .display = std::move(display)},
      text_(new QPlainTextEdit),
      message_(plainLabel("message",
                          tr("The report is one file: the whole run so far, the project, this "
                             "screenshot, your display settings and your note."))),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Bug Report"));
    text_->setAccessibleName(tr("Note"));
    text_->setPlaceholderText(tr("What happened, and what did you expect?"));
    text_->setTabChangesFocus(true);
    text_->setMinimumWidth(360);
    text_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    message_->setWordWrap(true);
    message_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    QPushButton* save = buttons_->addButton(tr("&Save (Ctrl+Enter)"), QDialogButtonBox::ActionRole);
    save->setDefault(true);
    connect(save, &QPushButton::clicked, this, &ReportDialog::save);
    auto* shortcut = new QShortcut(save);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    connect(shortcut, &QShortcut::activated, save, [save] { save->animateClick(); });
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(thumbnailOf(screenshot), 0, 0, Qt::AlignTop);
    layout->addWidget(text_, 0, 1);
    layout->addWidget(message_, 1, 0, 1, 2);
    layout->addWidget(buttons_, 2, 0, 1, 2);
    layout->setRowStretch(0, 1);
    text_->setFocus();
}

void ReportDialog::save() {
    note_.text = text_->toPlainText().toStdString();
    if (const Result<QString> path = saveBugReport(replay_, note_)) {
        showPlace(QDir::toNativeSeparators(*path));
        emit saved(*path);
    } else {
        message_->setText(tr("The report could not be saved in %1. %2")
                              .arg(bugReportsFolder(), problemLine(path.problem())));
    }
}

void ReportDialog::showPlace(const QString& path) {
    text_->setEnabled(false);
    message_->setText(
        tr("Saved. Send this file; nothing else is needed to see the bug:\n%1").arg(path));
    for (QAbstractButton* button : buttons_->buttons()) {
        buttons_->removeButton(button);
        button->deleteLater();
    }
    QPushButton* copy = buttons_->addButton(tr("Copy the &Path"), QDialogButtonBox::ActionRole);
    connect(copy, &QPushButton::clicked, this, [copy, path] {
        QGuiApplication::clipboard()->setText(path);
        copy->setText(tr("Co&pied"));
    });
    QPushButton* open = buttons_->addButton(tr("Open the &Folder"), QDialogButtonBox::ActionRole);
    connect(open, &QPushButton::clicked, this, [this, path] {
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(bugReportsFolder()))) {
            message_->setText(tr("No program here opens folders. The report is:\n%1").arg(path));
        }
    });
    QPushButton* close = buttons_->addButton(QDialogButtonBox::Close);
    close->setDefault(true);
    close->setFocus();
}

} // namespace frostline
