#include "editor/window/manual_window.h"

#include "editor/screens/common/screen_controls.h"
#include "widgets/layouts.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace frostline {
namespace {

constexpr int usualWidth = 800;
constexpr const char* contentsPage = "README.md#manual";

/// A page such as `docs/qa.md` may have a translation, `docs/qa.ja.md`.
QUrl urlOf(const QString& file) {
    const QString translation =
        QString(file).replace(".md", '.' + QLocale().name().left(2) + ".md");
    return {"qrc:/manual/" + (QFile::exists(":/manual/" + translation) ? translation : file)};
}

/// What a link calls a heading.
QString anchorOf(const QTextBlock& heading) {
    static const QRegularExpression punctuation("[^\\w -]",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.text().toLower().remove(punctuation).replace(' ', '-');
}

void padTables(const QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(5);
            format.setBorderCollapse(true);
            format.setBorderBrush(Qt::gray);
            table->setFormat(format);
        }
    }
}

/// Qt's Markdown has no anchors for headings, no space round them, and pictures at their full size.
class ManualBrowser final : public QTextBrowser {
public:
    ManualBrowser() { connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::dress); }

protected:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        QImage picture = QImage::fromData(resource.toByteArray());
        if (const int pixels = qRound(pictureWidth_ * devicePixelRatio());
            picture.width() > pictureWidth_) {
            picture = picture.scaledToWidth(pixels, Qt::SmoothTransformation);
            picture.setDevicePixelRatio(devicePixelRatio());
        }
        return picture;
    }

    void doSetSource(const QUrl& name, QTextDocument::ResourceType) override {
        QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && anchorOf(block) == name.fragment()) {
                scrollTo(block);
            }
        }
    }

    void resizeEvent(QResizeEvent* event) override {
        QTextBrowser::resizeEvent(event);
        // In steps, so that a drag of the window's edge does not reload the page all the time.
        constexpr int step = 100;
        const int fitting = std::max(step, (width() - 70) / step * step);
        if (std::exchange(pictureWidth_, fitting) != fitting && !source().isEmpty()) {
            const int block = cursorForPosition({}).blockNumber();
            reload();
            scrollTo(document()->findBlockByNumber(block));
        }
    }

private:
    void scrollTo(const QTextBlock& block) {
        verticalScrollBar()->setValue(
            qRound(document()->documentLayout()->blockBoundingRect(block).top()));
    }

    void dress() {
        // As one edit, since many small ones can leave paragraphs that Qt never lays out.
        QTextCursor edit(document());
        edit.beginEditBlock();
        document()->setDocumentMargin(16);
        padTables(*document());
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (QTextBlockFormat format = block.blockFormat(); format.headingLevel() > 0) {
                format.setTopMargin(18);
                QTextCursor(block).setBlockFormat(format);
            }
        }
        edit.endEditBlock();
        document()->markContentsDirty(0, document()->characterCount());
    }

    int pictureWidth_ = usualWidth;
};

} // namespace

/// It is a window of its own, so that the editor can come in front of it.
ManualWindow::ManualWindow(QWidget* editor)
    : QDialog(editor, Qt::Window), browser_(new ManualBrowser),
      words_(filterBox(tr("Find on this page"))) {
    setWindowTitle(tr("Frostline Manual"));
    browser_->setAccessibleName(windowTitle());
    browser_->setOpenExternalLinks(true);
    auto* back = new QPushButton(tr("&Back"));
    auto* contents = new QPushButton(tr("&Contents"));
    back->setEnabled(false);
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {back, contents}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
    addParts(row, {Stretch(), words_});
    layOutColumn(this, {row, browser_});
    resize(usualWidth + 100, 660);
    browser_->setFocus();

    connect(browser_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(back, &QPushButton::clicked, browser_, &QTextBrowser::backward);
    connect(contents, &QPushButton::clicked, this,
            [this] { browser_->setSource(urlOf(contentsPage)); });
    connect(words_, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    new QShortcut(QKeySequence::Find, this, [this] { words_->setFocus(Qt::ShortcutFocusReason); });
}

void ManualWindow::findNext() {
    if (!browser_->find(words_->text())) {
        browser_->moveCursor(QTextCursor::Start);
        browser_->find(words_->text());
    }
}

void ManualWindow::showPage(QWidget* editor, const QString& file) {
    auto* window = editor->findChild<ManualWindow*>();
    window = window != nullptr ? window : new ManualWindow(editor);
    const bool keepsPage = file.isEmpty() && window->isVisible();
    window->show();
    if (!keepsPage) {
        window->browser_->setSource(urlOf(file.isEmpty() ? contentsPage : file));
    }
    window->raise();
    window->activateWindow();
}

} // namespace frostline
