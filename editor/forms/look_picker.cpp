#include "editor/forms/look_picker.h"

#include "core/content/look.h"
#include "editor/files/files.h"
#include "editor/forms/controls.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/entry_look.h"
#include "widgets/layouts.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace frostline {
namespace {

constexpr int largestPngKiB = 256;
constexpr int largestPngSide = 512;

constexpr ProblemKind pngTooLarge{
    "bad_look", FROSTLINE_TR("The picture is kept inside the project, so it can be at "
                             "most %1 KiB and %2 × %2 pixels.")};
constexpr ProblemKind notPng{"bad_look", FROSTLINE_TR("The file is not a PNG picture.")};

} // namespace

Result<std::string> pngLook(const QString& fileName) {
    const Problem tooLarge{
        .kind = pngTooLarge,
        .arguments = {std::to_string(largestPngKiB), std::to_string(largestPngSide)}};
    if (QFileInfo(fileName).size() > qint64{largestPngKiB} * 1024) {
        return tooLarge;
    }
    const Result<std::string> bytes = readFile(fileName);
    if (!bytes) {
        return bytes.problem();
    }
    QImageReader reader(fileName, "PNG");
    reader.setAutoDetectImageFormat(false);
    if (std::max(reader.size().width(), reader.size().height()) > largestPngSide) {
        return tooLarge;
    }
    if (reader.read().isNull()) {
        return Problem{notPng};
    }
    return std::string(pngLookPrefix) + QByteArray::fromStdString(*bytes).toBase64().toStdString();
}

LookPicker::LookPicker(const Look& current, QWidget* parent)
    : QDialog(parent), sprites_(new QListWidget), glyph_(new QLineEdit), message_(new NoteLabel) {
    setWindowTitle(tr("Choose a Look"));
    listSprites(current);
    glyph_->setFixedWidth(48);
    if (lookKindOf(current.source.toStdString()) == LookKind::Glyph) {
        glyph_->setText(current.source);
    }
    auto* glyphLabel = new QLabel(tr("Or one &character:"));
    glyphLabel->setBuddy(glyph_);
    auto* png = new QPushButton(tr("&PNG File…"));
    auto* automatic = new QPushButton(tr("&Automatic"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);

    layOutColumn(this, {sprites_, message_, newRow({glyphLabel, glyph_, png, automatic, buttons})});
    buttons->button(QDialogButtonBox::Ok)->setDefault(true);
    resize(850, 540);

    connect(sprites_, &QListWidget::currentRowChanged, glyph_, &QLineEdit::clear);
    connect(sprites_, &QListWidget::itemDoubleClicked, this, &LookPicker::chooseSelected);
    connect(glyph_, &QLineEdit::textEdited, sprites_, &QListWidget::clearSelection);
    connect(png, &QPushButton::clicked, this, &LookPicker::choosePng);
    connect(automatic, &QPushButton::clicked, this, [this] { choose({}); });
    connect(buttons, &QDialogButtonBox::accepted, this, &LookPicker::chooseSelected);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void LookPicker::listSprites(const Look& current) {
    sprites_->setViewMode(QListView::IconMode);
    sprites_->setMovement(QListView::Static);
    sprites_->setResizeMode(QListView::Adjust);
    sprites_->setIconSize({44, 44});
    sprites_->setGridSize({100, 74});
    for (const BuiltInSprite& sprite : builtInSprites()) {
        const QString name = toQt(sprite.name);
        auto* item = new QListWidgetItem(lookIcon({name, current.tint}), name, sprites_);
        if (name == current.source) {
            sprites_->setCurrentItem(item);
        }
    }
}

void LookPicker::chooseSelected() {
    const QList<QListWidgetItem*> selected = sprites_->selectedItems();
    const std::string glyph = glyph_->text().toStdString();
    if (!selected.isEmpty()) {
        choose(selected.front()->text().toStdString());
    } else if (lookKindOf(glyph) == LookKind::Glyph) {
        choose(glyph);
    } else {
        message_->say(tr("Choose a sprite, or type exactly one character."), TextRole::Error);
    }
}

void LookPicker::choosePng() {
    const QString fileName =
        QFileDialog::getOpenFileName(this, tr("Embed a Picture"), {}, tr("PNG pictures (*.png)"));
    if (fileName.isEmpty()) {
        return;
    }
    if (const Result<std::string> look = pngLook(fileName)) {
        choose(*look);
    } else {
        message_->say(problemMessage(look.problem()), TextRole::Error);
    }
}

void LookPicker::choose(std::string look) {
    look_ = std::move(look);
    accept();
}

} // namespace frostline
