#include "editor/forms/effect_help.h"

#include "core/base/words.h"
#include "core/content/node.h"
#include "core/content/references.h"
#include "core/rules/effect_names.h"
#include "core/rules/validation.h"
#include "editor/text/core_text.h"
#include "editor/text/effect_text.h"
#include "editor/text/place_name.h"

#include <QCoreApplication>

namespace frostline {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(frostline::EffectHelp)
};

std::optional<Ink> inkOf(const Token& token, bool startsEffect) {
    if (token.kind != Token::Kind::Word) {
        return token.kind == Token::Kind::Number ? std::optional(Ink::Number)
               : token.kind == Token::Kind::Name ? std::optional(Ink::Variable)
                                                 : std::nullopt;
    }
    if (startsEffect) {
        return enumFromKey<Action>(token.text) ? std::optional(Ink::Action) : std::nullopt;
    }
    if (enumFromKey<Variable>(token.text) || enumFromKey<Target>(token.text)) {
        return Ink::Variable;
    }
    return isReservedWord(token.text) ? std::optional(Ink::Keyword) : std::nullopt;
}

/// Each entity of the table, after `sign`.
std::vector<Completion> idsIn(const Project& project, std::string_view table,
                              const QString& sign = {}) {
    std::vector<Completion> words;
    for (const std::string& id : Node(project).child(std::string(table)).keys()) {
        words.push_back({sign + toQt(id), entryName(project, Path() / table / id)});
    }
    return words;
}

/// The tokens of the effect that the text ends in.
std::vector<Token> lastEffectOf(const QString& text) {
    std::vector<Token> effect;
    for (const Token& token : tokenise(text.toStdString())) {
        if (token.text == ";") {
            effect.clear();
        } else if (token.kind != Token::Kind::End) {
            effect.push_back(token);
        }
    }
    return effect;
}

template <class Enum, class Predicate>
std::vector<Completion> namesWhere(Predicate holds) {
    std::vector<Completion> words;
    for (const EnumName& name : namesOf(Enum{})) {
        if (holds(*enumFromKey<Enum>(name.key))) {
            words.push_back({toQt(name.key), translated(name.label)});
        }
    }
    return words;
}

std::vector<Completion> valueWords(const Project& project, EffectContext context) {
    auto words = namesWhere<Variable>([&](Variable each) { return canWork(each, context); });
    std::ranges::move(idsIn(project, "constants", "$"), std::back_inserter(words));
    if (!isEnemySide(context)) {
        std::ranges::move(idsIn(project, "counters", "$"), std::back_inserter(words));
    }
    words.insert(words.end(), {{"min", Words::tr("the least of several values")},
                               {"max", Words::tr("the greatest of several values")},
                               {"abs", Words::tr("a value without its sign")}});
    return words;
}

std::vector<Completion> joiningWords(const std::vector<Token>& effect) {
    const auto has = [&](const char* word) {
        return std::ranges::count(effect, word, &Token::text) > 0;
    };
    if (has("if")) {
        return {{"and", Words::tr("both hold")}, {"or", Words::tr("either holds")}};
    }
    const Completion condition{"if", Words::tr("only on a condition")};
    if (has("to")) {
        return {condition};
    }
    return {{"to", Words::tr("whom it goes to")}, condition};
}

} // namespace

QString lastWordOf(const QString& text) {
    const std::vector<Token> effect = lastEffectOf(text);
    const bool endsInWord =
        !effect.empty() &&
        (effect.back().kind == Token::Kind::Word || effect.back().text.starts_with('$')) &&
        !text.back().isSpace();
    return endsInWord ? toQt(effect.back().text) : QString();
}

std::optional<Problem> EffectHelp::problemIn(const QString& text) const {
    const Result<Effects> effects = checkedEffects(text.toStdString(), context_);
    if (!effects) {
        return effects.problem();
    }
    for (const Reference& use : referencesInEffects(text.toStdString(), {})) {
        if (std::optional<Problem> problem = referenceProblem(project_, use, context_, true)) {
            return problem;
        }
    }
    return std::nullopt;
}

QString EffectHelp::reading(const QString& text) const {
    if (text.isEmpty() || problemIn(text)) {
        return {};
    }
    return effectsInWords(
        NameResolver(project_).resolved(*checkedEffects(text.toStdString(), context_)), context_,
        [this](const Path& entity) { return entryName(project_, entity); });
}

QList<QTextLayout::FormatRange> EffectHelp::formats(const QString& text,
                                                    const QPalette& palette) const {
    QList<QTextLayout::FormatRange> ranges;
    const std::string shown = text.left(maxEffectLength).toStdString();
    const std::vector<Reference> uses = referencesInEffects(shown, {});
    bool startsEffect = context_ != EffectContext::Condition;
    for (const Token& token : tokenise(shown)) {
        const auto use = std::ranges::find(uses, token.place, &Reference::place);
        const std::optional<Ink> ink = use == uses.end()        ? inkOf(token, startsEffect)
                                       : use->resolve(project_) ? std::optional(Ink::Entity)
                                                                : std::nullopt;
        if (ink) {
            ranges << inkedRange(text, token.place, *ink, palette);
        }
        startsEffect = token.text == ";";
    }
    if (const std::optional<Problem> problem = problemIn(text)) {
        ranges << faultRange(text, problem->place, palette);
    }
    return ranges;
}

std::vector<Completion> EffectHelp::completions(const QString& typed) const {
    const QString start = lastWordOf(typed);
    std::vector<Completion> words = wordsAfter(typed.chopped(start.size()));
    std::erase_if(words, [&](const Completion& each) { return !each.word.startsWith(start); });
    return words;
}

std::vector<Completion> EffectHelp::wordsAfter(const QString& before) const {
    const std::vector<Token> effect =
        lastEffectOf(context_ == EffectContext::Condition ? "heal 0 if " + before : before);
    if (effect.empty()) {
        return namesWhere<Action>([&](Action each) { return canWork(each, context_); });
    }
    const Token& last = effect.back();
    if (last.text == "to" && context_ != EffectContext::Condition) {
        const QString start = before.mid(positionOf(before, effect.front().place.column));
        return namesWhere<Target>([&](Target each) {
            return static_cast<bool>(
                checkedEffects((start + ' ' + toQt(keyOf(each))).toStdString(), context_));
        });
    }
    const std::optional<Action> action = enumFromKey<Action>(effect.front().text);
    if (effect.size() == 1 && action && takesName(*action)) {
        return idsIn(project_, infoOf(*action).names.table);
    }
    const bool followsAction =
        effect.size() == 1 || (effect.size() == 2 && action && isNameAfter(*action, last));
    const bool followsValue = last.kind == Token::Kind::Number || last.kind == Token::Kind::Name ||
                              last.text == ")" || enumFromKey<Variable>(last.text) ||
                              enumFromKey<Target>(last.text);
    const bool takesValue = followsAction ? action && hasAmount(*action) : !followsValue;
    std::vector<Completion> words =
        takesValue ? valueWords(project_, context_) : std::vector<Completion>();
    if (followsAction || followsValue) {
        std::ranges::move(joiningWords(effect), std::back_inserter(words));
    }
    return words;
}

} // namespace frostline
