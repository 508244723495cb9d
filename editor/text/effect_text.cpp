#include "editor/text/effect_text.h"

#include "core/combat/scene.h"
#include "editor/text/core_text.h"

#include <QCoreApplication>

namespace frostline {
namespace {

using Operator = Expression::Operator;

/// How tightly a phrase holds together, which decides where it needs brackets.
enum class Binding { Or, And, Not, Comparison, Sum, Product, Sign, Whole };

struct Phrase {
    QString words;
    Binding binding = Binding::Whole;

    QString boundAtLeast(Binding needed) const {
        return binding < needed ? '(' + words + ')' : words;
    }
};

/// An effect's amount, in words.
struct Amount {
    QString words;
    bool isOne = false;
    /// What goes round the clause, which is its %1: "%1, plus 2 per iced cell".
    QString frame = QStringLiteral("%1");
};

Amount plainAmount(int number) {
    return {QString::number(number), number == 1};
}

/// The variable that an action may change, so that later effects no longer know it.
std::optional<Variable> changedBy(const Effect& effect) {
    if (effect.action == Action::Freeze || effect.action == Action::Melt) {
        return Variable::Ice;
    }
    if (!affectsActors(effect.action) || targetOf(effect) != Target::Self) {
        return std::nullopt;
    }
    return takesStatus(effect.action) ? Variable::Attack : Variable::Hp;
}

class EffectText {
    Q_DECLARE_TR_FUNCTIONS(EffectText)

public:
    EffectText(EffectContext context, const StatusNames& statusNames)
        : context_(context), statusNames_(statusNames) {}

    QString sentence(const Effect& effect, const KnownValues& known) const {
        const Amount amount = amountOf(effect.amount, known);
        const QString deed = amount.frame.arg(clause(effect, amount));
        if (!effect.condition) {
            return tr("%1.").arg(deed);
        }
        // After a rate, the condition would seem to hold for the rate alone.
        return (amount.frame == Amount().frame ? tr("%1 if %2.") : tr("If %2: %1."))
            .arg(deed, conditionOf(*effect.condition));
    }

    QString sentence(const SettledEffect& settled) const {
        return tr("%1.").arg(clause(*settled.effect, plainAmount(settled.amount)));
    }

    static QString joined(const QStringList& sentences) {
        return sentences.empty() ? tr("No effect.") : sentences.join(' ');
    }

private:
    QString clause(const Effect& effect, const Amount& amount) const {
        if (!affectsActors(effect.action) && effect.action != Action::Strike) {
            return untargeted(effect.action, amount);
        }
        const Target target = targetOf(effect);
        if (target == Target::Self && effect.action != Action::Strike) {
            return onSelf(effect, amount);
        }
        if (target == Target::Foe && effect.action == Action::Damage) {
            return tr("Deal %1 damage").arg(amount.words);
        }
        return onOthers(effect, amount, targetName(target));
    }

    QString onSelf(const Effect& effect, const Amount& amount) const {
        switch (effect.action) {
        case Action::Damage:
            return tr("Take %1 damage").arg(amount.words);
        case Action::LoseHp:
            return tr("Lose %1 HP").arg(amount.words);
        case Action::Heal:
            return tr("Heal %1 HP").arg(amount.words);
        case Action::Block:
            return tr("Gain %1 block").arg(amount.words);
        case Action::Status:
            return (amount.isOne ? tr("Gain %1 for %2 turn") : tr("Gain %1 for %2 turns"))
                .arg(statusName(effect), amount.words);
        default:
            return tr("Cure %1").arg(statusName(effect));
        }
    }

    QString onOthers(const Effect& effect, const Amount& amount, const QString& whom) const {
        switch (effect.action) {
        case Action::Damage:
            return tr("Deal %1 damage to %2").arg(amount.words, whom);
        case Action::LoseHp:
            return tr("Take %1 HP from %2").arg(amount.words, whom);
        case Action::Heal:
            return tr("Restore %1 HP to %2").arg(amount.words, whom);
        case Action::Block:
            return tr("Give %1 block to %2").arg(amount.words, whom);
        case Action::Status:
            return (amount.isOne ? tr("Give %1 to %2 for %3 turn")
                                 : tr("Give %1 to %2 for %3 turns"))
                .arg(statusName(effect), whom, amount.words);
        case Action::Strike:
            return (amount.isOne ? tr("Strike %1 Intent from %2") : tr("Strike %1 Intents from %2"))
                .arg(amount.words, whom);
        default:
            return tr("Cure %1 of %2").arg(whom, statusName(effect));
        }
    }

    static QString untargeted(Action action, const Amount& amount) {
        const auto counted = [&](const QString& one, const QString& many) {
            return (amount.isOne ? one : many).arg(amount.words);
        };
        switch (action) {
        case Action::Ink:
            return tr("Gain %1 ink").arg(amount.words);
        case Action::Draw:
            return counted(tr("Draw %1 page"), tr("Draw %1 pages"));
        case Action::Swaps:
            return counted(tr("Gain %1 swap"), tr("Gain %1 swaps"));
        case Action::Blank:
            return counted(tr("Blank %1 page"), tr("Blank %1 pages"));
        case Action::Freeze:
            return counted(tr("Freeze %1 cell"), tr("Freeze %1 cells"));
        case Action::Melt:
            return counted(tr("Melt %1 layer of ice"), tr("Melt %1 layers of ice"));
        case Action::Feed:
            return tr("Restore %1 food").arg(amount.words);
        case Action::Identify:
            return counted(tr("Identify %1 item"), tr("Identify %1 items"));
        case Action::Reveal:
            return tr("Reveal the floor");
        default:
            return tr("Teleport to a random cell");
        }
    }

    QString targetName(Target target) const {
        if (context_ == EffectContext::Enemy) {
            return tr("the player");
        }
        switch (target) {
        case Target::All:
            return tr("all enemies");
        case Target::Crossed:
            return tr("the enemies just crossed");
        default:
            return tr("the target");
        }
    }

    QString statusName(const Effect& effect) const {
        const std::string& id = effect.statusName.text;
        if (id.empty()) {
            return tr("all harmful statuses");
        }
        return statusNames_ ? statusNames_(id) : toQt(id).replace('_', ' ');
    }

    /// One of what a variable counts; empty for a variable that is not a count.
    static QString unitOf(Variable variable) {
        switch (variable) {
        case Variable::Crossings:
            return tr("crossing this round");
        case Variable::Ice:
            return tr("iced cell");
        case Variable::Hand:
            return tr("page in hand");
        case Variable::Tiles:
            return tr("gem matched");
        case Variable::Cascade:
            return tr("cascade step");
        case Variable::Ink:
            return tr("ink left");
        default:
            return {};
        }
    }

    static std::optional<Amount> amountOf(const EffectRate& rate) {
        if (!rate.variable) {
            return plainAmount(rate.base);
        }
        const QString unit = unitOf(*rate.variable);
        if (unit.isEmpty() || rate.step == 0) {
            return std::nullopt;
        }
        const auto framed = [](int number, const QString& frame, const auto&... words) {
            Amount amount = plainAmount(number);
            amount.frame = frame.arg(QStringLiteral("%1"), words...);
            return amount;
        };
        if (rate.per > 1) {
            return framed(rate.step, tr("%1 per %2 %3"), QString::number(rate.per),
                          labelText(*rate.variable));
        }
        if (rate.base > 0) {
            return framed(rate.base,
                          rate.step > 0 ? tr("%1, plus %2 per %3") : tr("%1, less %2 per %3"),
                          QString::number(std::abs(rate.step)), unit);
        }
        if (rate.step < 0 || rate.base % rate.step != 0) {
            return std::nullopt;
        }
        return rate.base == 0 ? framed(rate.step, tr("%1 per %2"), unit)
                              : framed(rate.step, tr("%1 per %2 beyond %3"), unit,
                                       QString::number(-rate.base / rate.step));
    }

    /// A formula that starts with a word is bracketed, or it would run into the verb.
    static Amount amountOf(const Expression& expression, const KnownValues& known) {
        const std::optional<EffectRate> rate = rateOf(expression, known);
        if (const std::optional<Amount> amount = rate ? amountOf(*rate) : std::nullopt) {
            return *amount;
        }
        const Phrase phrase = phraseOf(expression, expression.terms().back(), known);
        const bool standsClear = phrase.binding >= Binding::Sum && !phrase.words[0].isLetter();
        return {standsClear ? phrase.words : '(' + phrase.words + ')'};
    }

    static QString conditionOf(const Expression& expression) {
        return asTruth(phraseOf(expression, expression.terms().back(), {})).words;
    }

    static QString valueOrName(Variable variable, const KnownValues& known) {
        return known.contains(variable) ? QString::number(known.at(variable)) : labelText(variable);
    }

    static Phrase asTruth(const Phrase& phrase) {
        return phrase.binding <= Binding::Comparison
                   ? phrase
                   : Phrase{phrase.words + QStringLiteral(" ≠ 0"), Binding::Comparison};
    }

    static Phrase phraseOf(const Expression& expression, const Expression::Term& term,
                           const KnownValues& known) {
        const auto operand = [&](int place) {
            return phraseOf(expression, expression.terms()[place], known);
        };
        switch (term.what) {
        case Operator::Number:
            return {QString::number(term.value)};
        case Operator::Variable:
            return {valueOrName(static_cast<Variable>(term.value), known)};
        case Operator::Negate:
            return {u'−' + operand(term.left).boundAtLeast(Binding::Whole), Binding::Sign};
        case Operator::Not:
            return {tr("not (%1)").arg(asTruth(operand(term.left)).words), Binding::Not};
        case Operator::Abs:
            return {'|' + operand(term.left).words + '|'};
        case Operator::Min:
        case Operator::Max:
            // A plain number reads best as the limit, which comes second.
            return expression.terms()[term.left].what == Operator::Number
                       ? limited(term.what, operand(term.right), operand(term.left))
                       : limited(term.what, operand(term.left), operand(term.right));
        default:
            return infix(term.what, operand(term.left), operand(term.right));
        }
    }

    static Phrase limited(Operator what, const Phrase& value, const Phrase& limit) {
        return {(what == Operator::Min ? tr("(%1, at most %2)") : tr("(%1, at least %2)"))
                    .arg(value.words, limit.words)};
    }

    static Phrase infix(Operator what, const Phrase& left, const Phrase& right) {
        if (what == Operator::Or) {
            return {tr("%1 or %2").arg(asTruth(left).words, asTruth(right).words), Binding::Or};
        }
        if (what == Operator::And) {
            return {tr("%1 and %2")
                        .arg(asTruth(left).boundAtLeast(Binding::And),
                             asTruth(right).boundAtLeast(Binding::And)),
                    Binding::And};
        }
        struct Infix {
            Operator what;
            char16_t symbol;
            Binding own;
            Binding left;
            Binding right;
        };
        using enum Binding;
        static constexpr Infix signs[] = {{Operator::Add, u'+', Sum, Sum, Sum},
                                          {Operator::Subtract, u'−', Sum, Sum, Product},
                                          {Operator::Multiply, u'×', Product, Product, Sign},
                                          {Operator::Divide, u'÷', Product, Product, Sign},
                                          {Operator::Less, u'<', Comparison, Sum, Sum},
                                          {Operator::LessOrEqual, u'≤', Comparison, Sum, Sum},
                                          {Operator::Greater, u'>', Comparison, Sum, Sum},
                                          {Operator::GreaterOrEqual, u'≥', Comparison, Sum, Sum},
                                          {Operator::Equal, u'=', Comparison, Sum, Sum},
                                          {Operator::NotEqual, u'≠', Comparison, Sum, Sum}};
        const Infix& sign = *std::ranges::find(signs, what, &Infix::what);
        return {left.boundAtLeast(sign.left) + ' ' + QChar(sign.symbol) + ' ' +
                    right.boundAtLeast(sign.right),
                sign.own};
    }

    EffectContext context_;
    const StatusNames& statusNames_;
};

} // namespace

StatusNames statusNamesOf(const Ruleset& rules) {
    return [&rules](const std::string& id) {
        const std::optional<StatusId> status = rules.statuses.find(id);
        return status ? displayName(rules.statuses[*status]) : toQt(id);
    };
}

QString effectsInWords(const Effects& effects, EffectContext context,
                       const StatusNames& statusNames, const KnownValues& known) {
    const EffectText text(context, statusNames);
    KnownValues stillKnown = known;
    QStringList sentences;
    for (const Effect& effect : effects) {
        sentences << text.sentence(effect, stillKnown);
        if (const std::optional<Variable> changed = changedBy(effect)) {
            stillKnown.erase(*changed);
        }
    }
    return EffectText::joined(sentences);
}

QString effectsInWords(std::span<const SettledEffect> effects, EffectContext context,
                       const StatusNames& statusNames) {
    const EffectText text(context, statusNames);
    QStringList sentences;
    for (const SettledEffect& settled : effects) {
        sentences << text.sentence(settled);
    }
    return EffectText::joined(sentences);
}

} // namespace frostline
