#include "editor/screens/common/fact_sheet.h"

#include "editor/text/core_text.h"

#include <QEvent>
#include <QScrollBar>

namespace frostline {
namespace {

constexpr int pictureSize = 72;

QString htmlOf(const QString& text) {
    return text.toHtmlEscaped().replace('\n', "<br>");
}

QString linkTo(const Path& place, const QString& text) {
    const QString address = QUrl::toPercentEncoding(toQt(place.toString()));
    return place.empty() ? htmlOf(text)
                         : QString("<a href='place:%1'>%2</a>").arg(address, htmlOf(text));
}

QString rowHtml(const QStringList& cells, const QString& attributes) {
    QString html = "<tr>";
    for (int column = 0; column < cells.size(); ++column) {
        html += QString("<td %1 %2>%3</td>")
                    .arg(attributes, column == 0 ? "" : "align='right' nowrap", cells[column]);
    }
    return html + "</tr>";
}

} // namespace

FactSheet::FactSheet() {
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Preview"));
    document()->setDocumentMargin(14);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { emit placeChosen(Path::parse(link.path().toStdString())); });
}

void FactSheet::setFacts(Facts facts) {
    const int scrolled = facts.title == facts_.title ? verticalScrollBar()->value() : 0;
    facts_ = std::move(facts);
    typeset();
    verticalScrollBar()->setValue(scrolled);
}

void FactSheet::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange) {
        typeset();
    }
}

void FactSheet::typeset() {
    const bool isDark = palette().color(QPalette::Base).lightness() < 128;
    document()->setDefaultStyleSheet(
        QString("a { color: %1; text-decoration: none } .muted { color: %2 }"
                ".odd { background-color: %3 } p { margin: 4px 0 } h4 { margin: 16px 0 4px 0 }")
            .arg(palette().color(QPalette::Link).lighter(isDark ? 145 : 100).name(),
                 palette().color(QPalette::PlaceholderText).name(),
                 palette().color(QPalette::AlternateBase).name()));
    QString html = headerHtml();
    for (const FactSection& section : facts_.sections) {
        html += "<h4>" + htmlOf(section.heading) + "</h4>";
        for (const QString& sentence : section.sentences) {
            html += "<p>" + htmlOf(sentence) + "</p>";
        }
        html += section.rows.empty() ? QString() : tableHtml(section);
    }
    setHtml(html);
}

QString FactSheet::headerHtml() {
    QString text = QString("<big><b>%1</b></big><br><span class='muted'>%2</span>")
                       .arg(htmlOf(facts_.title), htmlOf(facts_.subtitle));
    if (facts_.picture.isNull()) {
        return text;
    }
    const int pixels = qRound(pictureSize * devicePixelRatioF());
    document()->addResource(QTextDocument::ImageResource, QUrl("picture"),
                            facts_.picture.pixmap(QSize(pixels, pixels), 1.0));
    return QString("<table><tr><td><img src='picture' width='%1' height='%1'></td>"
                   "<td valign='middle' style='padding-left: 12px'>%2</td></tr></table>")
        .arg(QString::number(pictureSize), text);
}

QString FactSheet::tableHtml(const FactSection& section) const {
    QString html = "<table width='100%' cellspacing='0' cellpadding='3'>";
    QStringList cells;
    std::ranges::transform(section.columns, std::back_inserter(cells), htmlOf);
    html += cells.isEmpty() ? QString() : rowHtml(cells, "class='muted'");
    bool isOdd = true;
    for (const FactRow& row : section.rows) {
        cells.clear();
        for (const QString& cell : row.cells) {
            cells << linkTo(cells.isEmpty() ? row.place : Path(), cell);
        }
        html += rowHtml(cells, isOdd ? "class='odd'" : "");
        isOdd = !isOdd;
    }
    return html + "</table>";
}

} // namespace frostline
