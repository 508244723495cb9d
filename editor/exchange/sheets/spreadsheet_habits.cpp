#include "editor/exchange/sheets/spreadsheet_habits.h"

#include <QLocale>
#include <QRegularExpression>
#include <QSet>

namespace frostline {
namespace {

/// In lower case and without full stops.
QSet<QString> wordsOfValues() {
    QSet<QString> words = {"e",    "t",    "z",    "a",    "p",   "am",  "pm",  "sept", "r",
                           "h",    "s",    "usd",  "eur",  "jpy", "gbp", "chf", "kr",   "zł",
                           "年",   "月",   "日",   "時",   "分",  "秒",  "円",  "令和", "平成",
                           "昭和", "午前", "午後", "年月", "년",  "월",  "일"};
    for (const char* language :
         {"en", "de", "fr", "es", "it", "pt", "nl", "pl", "ru", "sv", "tr"}) {
        const QLocale locale{QString(language)};
        for (const auto length : {QLocale::LongFormat, QLocale::ShortFormat}) {
            for (int month = 1; month <= 12; ++month) {
                const QString name = locale.monthName(month, length).toLower().remove('.');
                words << name << name.left(3);
            }
        }
    }
    for (int day = 1; day <= 7; ++day) {
        const QString name = QLocale::c().dayName(day).toLower();
        words << name << name.left(3);
    }
    return words;
}

} // namespace

bool isSpreadsheetError(const QString& cell) {
    static const QRegularExpression error(
        R"(^(#[¡¿]?[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}ー\d/_.]*[!?])"
        R"(|#(\p{Lu}/\p{Lu}+|NV|N\.D\.?|YOK|GETTING_DATA))"
        R"(|(Err|Error|Errore|Erreur|Erro|Fehler|Fout|Błąd|Ошибка|エラー|错误|錯誤|오류)\h?[:：]\h?5\d\d)$)");
    return error.match(cell).hasMatch();
}

bool looksLikeValue(const QString& text) {
    static const QStringList truthValues = {"true", "false", "wahr",      "falsch", "vrai",
                                            "faux", "vero",  "verdadero", "falso"};
    static const QRegularExpression digit(R"(\d)");
    static const QRegularExpression nonLetters(R"([\d\h.,:/%+\-()'\p{Sc}]+)");
    const QString lower = text.toLower();
    if (!lower.contains(digit)) {
        return truthValues.contains(lower);
    }
    static const QSet<QString> known = wordsOfValues();
    return std::ranges::all_of(QString(lower).remove('.').split(nonLetters, Qt::SkipEmptyParts),
                               [](const QString& word) { return known.contains(word); });
}

bool hasLostLetters(const QString& before, const QString& now) {
    const auto survives = [](char32_t old, char32_t letter) {
        return letter == old || (letter == '?' && old >= 0x80 && old != U'？');
    };
    // A character outside the basic plane becomes one question mark or two.
    return before != now &&
           (std::ranges::equal(before.toUcs4(), now.toUcs4(), survives) ||
            std::ranges::equal(before.toStdU16String(), now.toStdU16String(), survives));
}

bool hasJapanese(const QString& text) {
    static const QRegularExpression letter(R"([\x{3041}-\x{9fff}])");
    return text.contains(letter);
}

} // namespace frostline
