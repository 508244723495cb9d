#include "editor/exchange/reports/suite_results.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QXmlStreamWriter>

#include <algorithm>

namespace frostline {
namespace {

struct SuiteText {
    Q_DECLARE_TR_FUNCTIONS(frostline::SuiteText)
};

std::ptrdiff_t failuresIn(const SuiteResults& results) {
    return std::ranges::count(results, false, &SuiteEntry::passes);
}

} // namespace

QString SuiteEntry::verdict() const {
    return !passes()         ? failure
           : isUpdated       ? QString(SuiteText::tr("Recorded again.") + ' ' + remark).trimmed()
           : hasExpectations ? SuiteText::tr("Its expectations are met.")
                             : SuiteText::tr("It plays as recorded.");
}

QString suiteSummary(const SuiteResults& results) {
    return SuiteText::tr("Replays that fail: %1 of %2.")
        .arg(failuresIn(results))
        .arg(results.size());
}

std::string junitOf(const SuiteResults& results) {
    // XML has no way to write these.
    static const QRegularExpression controls("[\\x00-\\x1f\\x{fffe}\\x{ffff}]");
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", "replays");
    xml.writeAttribute("tests", QString::number(results.size()));
    xml.writeAttribute("failures", QString::number(failuresIn(results)));
    for (SuiteEntry entry : results) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "replays");
        xml.writeAttribute("name", entry.file.replace(controls, " "));
        if (!entry.passes()) {
            xml.writeEmptyElement("failure");
            xml.writeAttribute("message", entry.failure.replace(controls, " "));
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes.toStdString();
}

} // namespace frostline
