#include "editor/screens/replays/notes_panel.h"

#include "editor/forms/controls.h"
#include "editor/play/run_identity.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/replays/playhead.h"
#include "editor/text/core_text.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QComboBox>
#include <QDateTime>
#include <QDialog>
#include <QScreen>
#include <QToolButton>

namespace frostline {
namespace {

/// For the scroll bar and the button's frame.
constexpr int thumbnailMargin = 28;

QLabel* paragraph(const QString& name, TextRole role) {
    QLabel* label = sentenceLabel(name, role);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QString originOf(const Replay& replay) {
    const RunLabel& label = replay.label;
    const RunIdentity identity = RunIdentity::of(replay);
    QStringList lines{
        NotesPanel::tr("Seed %1 · Project %2").arg(identity.seed, identity.fingerprint)};
    if (const auto started = QDateTime::fromString(toQt(label.started), Qt::ISODate);
        started.isValid()) {
        lines << NotesPanel::tr("Started: %1")
                     .arg(QLocale().toString(started.toLocalTime(), QLocale::ShortFormat));
    }
    if (!label.program.empty()) {
        lines << NotesPanel::tr("Recorded by Frostline %1").arg(toQt(label.program));
    }
    if (!label.tester.empty()) {
        lines << NotesPanel::tr("Played by %1").arg(toQt(label.tester).simplified());
    }
    if (!label.bot.empty()) {
        lines << NotesPanel::tr("Played by the %1 bot").arg(toQt(label.bot));
    }
    return lines.join('\n');
}

} // namespace

NotesPanel::NotesPanel(Playhead& playhead)
    : playhead_(playhead), choice_(new QComboBox), scroll_(scrolling(nullptr, Qt::StrongFocus)),
      text_(paragraph("noteText", TextRole::Plain)), thumbnail_(new QToolButton),
      display_(paragraph("noteDisplay", TextRole::Muted)),
      origin_(paragraph("origin", TextRole::Muted)),
      enlarge_(keyedAction(this, {}, tr("Open the Screenshot"), Qt::Key_S)) {
    choice_->setAccessibleName(tr("Note"));
    guardInput(choice_);
    thumbnail_->setObjectName("screenshot");
    thumbnail_->setAutoRaise(true);
    thumbnail_->setAccessibleName(tr("Screenshot"));
    thumbnail_->setToolTip(tr("What the tester saw. Click for the full size (S)."));

    auto* sheet = new QWidget;
    layOutColumn(sheet, {text_, thumbnail_, display_, origin_, Stretch()},
                 {QMargins(0, 4, 0, 0), 8});
    scroll_->setWidget(sheet);
    setFocusProxy(scroll_);
    layOutColumn(this, {choice_, {scroll_, 1}}, {noMargins});

    connect(choice_, &QComboBox::currentIndexChanged, this, &NotesPanel::showNote);
    connect(choice_, &QComboBox::activated, this,
            [this] { playhead_.seek(choice_->currentData().toInt()); });
    connect(thumbnail_, &QToolButton::clicked, this, &NotesPanel::enlargeScreenshot);
    connect(enlarge_, &QAction::triggered, this, &NotesPanel::enlargeScreenshot);
    connect(&playhead, &Playhead::opened, this, &NotesPanel::showReplay);
    connect(&playhead, &Playhead::moved, this, &NotesPanel::follow);
}

void NotesPanel::showReplay() {
    const Playback& playback = playhead_.playback();
    const std::vector<ReplayNote>& notes = playback.replay().notes;
    const QSignalBlocker blocker(choice_);
    choice_->clear();
    for (const ReplayNote& note : notes) {
        choice_->addItem(tr("Note %1 of %2, after command %3")
                             .arg(choice_->count() + 1)
                             .arg(notes.size())
                             .arg(note.position),
                         std::min(note.position, playback.length()));
    }
    choice_->setCurrentIndex(choice_->count() - 1);
    choice_->setVisible(!notes.empty());
    origin_->setText(originOf(playback.replay()));
    showNote();
}

void NotesPanel::follow() {
    const int position = playhead_.position();
    if (choice_->count() == 0 || choice_->currentData().toInt() == position) {
        return;
    }
    int index = choice_->count() - 1;
    while (index > 0 && choice_->itemData(index).toInt() > position) {
        --index;
    }
    choice_->setCurrentIndex(index);
}

void NotesPanel::showNote() {
    const int index = choice_->currentIndex();
    const ReplayNote note = index < 0 ? ReplayNote() : playhead_.playback().replay().notes[index];
    text_->setText(index < 0 ? tr("This run has no notes. In play, F8 saves a bug report with a "
                                  "note and a screenshot.")
                             : toQt(note.text));
    screenshot_ = QPixmap::fromImage(QImage::fromData(
        QByteArray::fromBase64(QByteArray::fromStdString(note.screenshot)), "PNG"));
    QStringList lines;
    if (screenshot_.isNull() && !note.screenshot.empty()) {
        lines << tr("The screenshot is damaged and cannot be shown.");
    }
    for (const auto& [name, value] : note.display) {
        lines << tr("%1: %2", "a display setting and its value").arg(toQt(name), toQt(value));
    }
    display_->setText(lines.join('\n'));
    display_->setVisible(!lines.isEmpty());
    enlarge_->setEnabled(!screenshot_.isNull());
    thumbnail_->setVisible(!screenshot_.isNull());
    fitScreenshot();
}

void NotesPanel::fitScreenshot() {
    if (screenshot_.isNull()) {
        return;
    }
    const int room = std::max(width() - thumbnailMargin, 1);
    const QSize size = screenshot_.size().scaled(room, room, Qt::KeepAspectRatio);
    thumbnail_->setIcon(screenshot_.scaled(size * devicePixelRatioF(), Qt::KeepAspectRatio,
                                           Qt::SmoothTransformation));
    thumbnail_->setIconSize(size);
}

void NotesPanel::enlargeScreenshot() {
    auto* picture = new QLabel;
    const QSize size = screenshot_.size().scaled(
        screenshot_.size().boundedTo(screen()->availableSize() * 0.9), Qt::KeepAspectRatio);
    picture->setPixmap(screenshot_);
    picture->setScaledContents(true);
    picture->setFixedSize(size);
    auto* dialog = new QDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Screenshot"));
    layOutColumn(dialog, {picture}, {noMargins});
    dialog->show();
}

} // namespace frostline
