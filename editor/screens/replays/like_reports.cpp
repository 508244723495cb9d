#include "editor/screens/replays/like_reports.h"

#include <QRegularExpression>
#include <QSet>

namespace frostline {
namespace {

/// The first letters of each word, so that its forms match, but not of words that say nothing of a
/// bug. Japanese has no spaces, so it gives pairs of kanji or katakana.
QSet<QString> termsOf(const QString& note) {
    constexpr int stemLength = 4;
    static const QRegularExpression word(
        R"([\p{Han}\p{Katakana}ー]{2,}|[\p{Latin}\p{Cyrillic}\p{Greek}]{3,})");
    static const QStringList idle = QString("the and but for was were are has had have with when "
                                            "then that this from after not did does "
                                            "just got its out too very into what why game bug")
                                        .split(' ');
    QSet<QString> terms;
    for (const QRegularExpressionMatch& match : word.globalMatch(note.toCaseFolded())) {
        const QString text = match.captured();
        if (text.front().unicode() >= u'⺀') {
            for (qsizetype first = 0; first + 1 < text.size(); ++first) {
                terms << text.mid(first, 2);
            }
        } else if (!idle.contains(text)) {
            terms << text.left(stemLength);
        }
    }
    return terms;
}

bool areAlike(const QSet<QString>& first, const QSet<QString>& second, bool shareSituation) {
    const qsizetype shared = (first & second).size();
    const qsizetype fewer = std::min(first.size(), second.size());
    return shareSituation ? shared * 3 >= fewer
                          : shared * 2 > fewer && (shared > 1 || first == second);
}

} // namespace

std::vector<int> groupLikeReports(const std::vector<ReportGist>& reports) {
    std::vector<QSet<QString>> terms;
    std::vector<int> groups;
    for (const ReportGist& report : reports) {
        terms.push_back(termsOf(report.note));
        int group = 0;
        for (; group < std::ssize(groups); ++group) {
            const bool shareSituation =
                !report.situation.isEmpty() && report.situation == reports[group].situation;
            if (groups[group] == group && areAlike(terms[group], terms.back(), shareSituation)) {
                break;
            }
        }
        groups.push_back(group);
    }
    return groups;
}

} // namespace frostline
