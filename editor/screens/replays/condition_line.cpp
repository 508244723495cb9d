#include "editor/screens/replays/condition_line.h"

#include "editor/text/core_text.h"

namespace frostline {
namespace {

bool isName(const Token& token) {
    return token.kind == Token::Kind::Word &&
           std::ranges::count(expressionWords(), token.text) == 0;
}

/// Of kind End if there is none.
Token lastTokenOf(const QString& text) {
    const std::vector<Token> tokens = conditionTokens(text.right(maxConditionLength).toStdString());
    return tokens.size() > 1 ? tokens[tokens.size() - 2] : Token();
}

} // namespace

void ConditionLine::setKind(SearchKind kind) {
    kind_ = kind;
    highlight();
}

Result<SeedCondition> ConditionLine::condition() const {
    return SeedCondition::parse(text().toStdString(), rules_(), kind_);
}

void ConditionLine::insertName(const QString& name) {
    deselect();
    const QString before = text().left(cursorPosition());
    insert(before.isEmpty() || before.back().isSpace() ? name : ' ' + name);
}

QList<QTextLayout::FormatRange> ConditionLine::formats() const {
    QList<QTextLayout::FormatRange> ranges;
    for (const Token& token : conditionTokens(text().left(maxConditionLength).toStdString())) {
        if (token.kind == Token::Kind::Number) {
            ranges << inkedRange(text(), token.place, Ink::Number, palette());
        } else if (token.kind == Token::Kind::Word) {
            const Ink ink = isName(token) ? Ink::Variable : Ink::Keyword;
            ranges << inkedRange(text(), token.place, ink, palette());
        }
    }
    if (const Result<SeedCondition> read = condition(); !read && read.problem().place.column > 0) {
        ranges << faultRange(text(), read.problem().place, palette());
    }
    return ranges;
}

QString ConditionLine::wordAtEndOf(const QString& typed) const {
    const Token last = lastTokenOf(typed);
    return last.kind == Token::Kind::Word && !typed.back().isSpace() ? toQt(last.text) : QString();
}

/// An id finds its names too: `rat` offers `enemy.rat`.
std::vector<Completion> ConditionLine::completions(const QString& typed) const {
    const QString start = wordAtEndOf(typed);
    std::vector<Completion> words = wordsAfter(typed.chopped(start.size()));
    std::erase_if(words, [&](const Completion& each) {
        return !each.word.startsWith(start) && !each.word.contains('.' + start);
    });
    return words;
}

std::vector<Completion> ConditionLine::wordsAfter(const QString& before) const {
    const Token last = lastTokenOf(before);
    if (isName(last) || last.kind == Token::Kind::Number || last.text == ")") {
        return {{"and", tr("both hold")}, {"or", tr("either holds")}};
    }
    std::vector<Completion> words;
    for (const SearchName& name : searchNames(rules_(), kind_)) {
        words.push_back({toQt(name.key), translated(name.meaning)});
    }
    words.insert(words.end(), {{"not", tr("what follows does not hold")},
                               {"min", tr("the least of several values")},
                               {"max", tr("the greatest of several values")},
                               {"abs", tr("a value without its sign")}});
    return words;
}

} // namespace frostline
