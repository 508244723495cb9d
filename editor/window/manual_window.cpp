#include "editor/window/manual_window.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace frostline {
namespace {

constexpr int pictureWidth = 860;

QUrl urlOf(const QString& file) {
    return {"qrc:/manual/" + file};
}

/// What a link calls a heading.
QString anchorOf(const QTextBlock& heading) {
    static const QRegularExpression punctuation("[^\\w -]");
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
protected:
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        const QImage picture = QImage::fromData(resource.toByteArray());
        return picture.width() > pictureWidth
                   ? picture.scaledToWidth(pictureWidth, Qt::SmoothTransformation)
                   : picture;
    }

    void doSetSource(const QUrl& name, QTextDocument::ResourceType) override {
        QTextBrowser::doSetSource(name, QTextDocument::MarkdownResource);
        document()->setDocumentMargin(16);
        padTables(*document());
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() == 0) {
                continue;
            }
            format.setTopMargin(18);
            QTextCursor(block).setBlockFormat(format);
            if (anchorOf(block) == name.fragment()) {
                verticalScrollBar()->setValue(
                    qRound(document()->documentLayout()->blockBoundingRect(block).top()));
            }
        }
    }
};

} // namespace

/// It is a window of its own, so that the editor can come in front of it.
ManualWindow::ManualWindow(QWidget* editor)
    : QDialog(editor, Qt::Window), browser_(new ManualBrowser) {
    setWindowTitle(tr("Frostline Manual"));
    browser_->setAccessibleName(windowTitle());
    browser_->setOpenExternalLinks(true);
    auto* back = new QPushButton(tr("&Back"));
    auto* contents = new QPushButton(tr("&Contents"));
    back->setEnabled(false);
    auto* row = new QHBoxLayout;
    row->addWidget(back);
    row->addWidget(contents);
    row->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addWidget(browser_);
    resize(pictureWidth + 80, 660);
    browser_->setFocus();

    connect(browser_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(back, &QPushButton::clicked, browser_, &QTextBrowser::backward);
    connect(contents, &QPushButton::clicked, this,
            [this] { browser_->setSource(urlOf("README.md#manual")); });
}

void ManualWindow::showPage(QWidget* editor, const QString& file) {
    auto* window = editor->findChild<ManualWindow*>();
    window = window != nullptr ? window : new ManualWindow(editor);
    window->show();
    window->browser_->setSource(urlOf(file));
    window->raise();
    window->activateWindow();
}

} // namespace frostline
