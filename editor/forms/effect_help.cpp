#include "editor/forms/effect_help.h"

#include "core/base/words.h"
#include "core/content/node.h"
#include "core/rules/status_target.h"
#include "editor/text/core_text.h"
#include "editor/text/effect_text.h"
#include "editor/text/place_name.h"

#include <QCoreApplication>

namespace frostline {
namespace {

struct Words {
    Q_DECLARE_TR_FUNCTIONS(frostline::EffectHelp)
};

constexpr ProblemKind unknownStatus{"unknown_id", FROSTLINE_TR("There is no status “%1”.")};

std::optional<Ink> inkOf(const Token& token, bool startsEffect, const Project& project) {
    if (token.kind != Token::Kind::Word) {
        return token.kind == Token::Kind::Number ? std::optional(Ink::Number) : std::nullopt;
    }
    if (startsEffect) {
        return enumFromKey<Action>(token.text) ? std::optional(Ink::Action) : std::nullopt;
    }
    if (enumFromKey<Variable>(token.text) || enumFromKey<Target>(token.text)) {
        return Ink::Variable;
    }
    if (!isStatusName(token)) {
        return Ink::Keyword;
    }
    return project.statuses.find(token.text) ? std::optional(Ink::Status) : std::nullopt;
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

std::vector<Completion> valueWords(EffectContext context) {
    auto words = namesWhere<Variable>([&](Variable each) { return canWork(each, context); });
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
    return has("to") ? std::vector{condition}
                     : std::vector<Completion>{{"to", Words::tr("whom it goes to")}, condition};
}

} // namespace

QString lastWordOf(const QString& text) {
    const std::vector<Token> effect = lastEffectOf(text);
    const bool endsInWord =
        !effect.empty() && effect.back().kind == Token::Kind::Word && !text.back().isSpace();
    return endsInWord ? toQt(effect.back().text) : QString();
}

std::optional<Problem> EffectHelp::problemIn(const QString& text) const {
    const Result<Effects> effects = checkedEffects(text.toStdString(), context_);
    if (!effects) {
        return effects.problem();
    }
    for (const Effect& effect : *effects) {
        const std::string& id = effect.statusName.text;
        if (!id.empty() && !project_.statuses.find(id)) {
            return Problem{.kind = unknownStatus,
                           .arguments = {id},
                           .suggestion = nearestWord(id, Node(project_).child("statuses").keys()),
                           .place = effect.statusName.place};
        }
    }
    return std::nullopt;
}

QString EffectHelp::reading(const QString& text) const {
    if (text.isEmpty() || problemIn(text)) {
        return {};
    }
    Effects effects = *parseEffects(text.toStdString());
    for (Effect& effect : effects) {
        aimByHarm(effect, project_);
    }
    return effectsInWords(effects, context_, [this](const std::string& id) {
        return entryName(project_, {"statuses", id});
    });
}

QList<QTextLayout::FormatRange> EffectHelp::formats(const QString& text,
                                                    const QPalette& palette) const {
    QList<QTextLayout::FormatRange> ranges;
    bool startsEffect = true;
    for (const Token& token : tokenise(text.left(maxEffectLength).toStdString())) {
        if (const std::optional<Ink> ink = inkOf(token, startsEffect, project_)) {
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
    const std::vector<Token> effect = lastEffectOf(before);
    if (effect.empty()) {
        return namesWhere<Action>([&](Action each) { return canWork(each, context_); });
    }
    const Token& last = effect.back();
    if (last.text == "to") {
        const QString start = before.mid(positionOf(before, effect.front().place.column));
        return namesWhere<Target>([&](Target each) {
            return static_cast<bool>(
                checkedEffects((start + ' ' + toQt(keyOf(each))).toStdString(), context_));
        });
    }
    const std::optional<Action> action = enumFromKey<Action>(effect.front().text);
    if (effect.size() == 1 && action && takesStatus(*action)) {
        std::vector<Completion> statuses;
        for (const auto& [id, status] : project_.statuses) {
            statuses.push_back({toQt(id), displayName(*status, id)});
        }
        return statuses;
    }
    const bool followsAction = effect.size() == 1 || isStatusName(last);
    const bool followsValue = last.kind == Token::Kind::Number || last.text == ")" ||
                              enumFromKey<Variable>(last.text) || enumFromKey<Target>(last.text);
    const bool takesValue = followsAction ? action && hasAmount(*action) : !followsValue;
    std::vector<Completion> words = takesValue ? valueWords(context_) : std::vector<Completion>();
    if (followsAction || followsValue) {
        std::ranges::move(joiningWords(effect), std::back_inserter(words));
    }
    return words;
}

} // namespace frostline
