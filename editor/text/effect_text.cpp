#include "editor/text/effect_text.h"

#include "editor/text/core_text.h"
#include "editor/text/expression_text.h"
#include "editor/text/place_name.h"

#include <QCoreApplication>

namespace frostline {
namespace {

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
    if (infoOf(effect.action).domain == Domain::Board) {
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
    EffectText(EffectContext context, const EntityNames& names)
        : context_(context), names_(names) {}

    QString sentence(const Effect& effect, const KnownValues& known) const {
        if (context_ == EffectContext::Condition) {
            return tr("Only if %1.").arg(conditionInWords(*effect.condition, names_));
        }
        const Amount amount = amountOf(effect.amount, known);
        const QString deed = amount.frame.arg(clause(effect, amount));
        if (!effect.condition) {
            return tr("%1.").arg(deed);
        }
        // After a rate, the condition would seem to hold for the rate alone.
        return (amount.frame == Amount().frame ? tr("%1 if %2.") : tr("If %2: %1."))
            .arg(deed, conditionInWords(*effect.condition, names_));
    }

    QString sentence(const SettledEffect& settled) const {
        return tr("%1.").arg(clause(*settled.effect, plainAmount(settled.amount)));
    }

    static QString joined(const QStringList& sentences) {
        return sentences.empty() ? tr("No effect.") : sentences.join(' ');
    }

private:
    /// Has no default, so that the compiler names an action that has no sentence.
    QString clause(const Effect& effect, const Amount& amount) const {
        const QString& words = amount.words;
        const Target target = targetOf(effect);
        const QString whom = targetName(target);
        const auto aimed = [&](const QString& atSelf, const QString& atOthers) {
            return target == Target::Self && context_ != EffectContext::Expiry
                       ? atSelf.arg(words)
                       : atOthers.arg(words, whom);
        };
        const auto counted = [&](const QString& one, const QString& many) {
            return amount.isOne ? one : many;
        };
        switch (effect.action) {
        case Action::Damage:
            return target == Target::Foe ? tr("Deal %1 damage").arg(words)
                                         : aimed(tr("Take %1 damage"), tr("Deal %1 damage to %2"));
        case Action::LoseHp:
            return aimed(tr("Lose %1 HP"), tr("Take %1 HP from %2"));
        case Action::Heal:
            return aimed(tr("Heal %1 HP"), tr("Restore %1 HP to %2"));
        case Action::Block:
            return aimed(tr("Gain %1 block"), tr("Give %1 block to %2"));
        case Action::Status:
            return target == Target::Self
                       ? counted(tr("Gain %1 for %2 turn"), tr("Gain %1 for %2 turns"))
                             .arg(statusName(effect), words)
                       : counted(tr("Give %1 to %2 for %3 turn"), tr("Give %1 to %2 for %3 turns"))
                             .arg(statusName(effect), whom, words);
        case Action::Cure:
            return target == Target::Self ? tr("Cure %1").arg(statusName(effect))
                                          : tr("Cure %1 of %2").arg(whom, statusName(effect));
        case Action::Ink:
            return tr("Gain %1 ink").arg(words);
        case Action::Draw:
            return counted(tr("Draw %1 page"), tr("Draw %1 pages")).arg(words);
        case Action::Swaps:
            return counted(tr("Gain %1 swap"), tr("Gain %1 swaps")).arg(words);
        case Action::Strike:
            return counted(tr("Strike %1 Intent from %2"), tr("Strike %1 Intents from %2"))
                .arg(words, whom);
        case Action::Blank:
            return counted(tr("Blank %1 page"), tr("Blank %1 pages")).arg(words);
        case Action::Freeze:
            return counted(tr("Freeze %1 cell"), tr("Freeze %1 cells")).arg(words);
        case Action::Melt:
            return counted(tr("Melt %1 layer of ice"), tr("Melt %1 layers of ice")).arg(words);
        case Action::Feed:
            return tr("Restore %1 food").arg(words);
        case Action::Identify:
            return counted(tr("Identify %1 item"), tr("Identify %1 items")).arg(words);
        case Action::Reveal:
            return tr("Reveal the floor");
        case Action::Teleport:
            return tr("Teleport to a random cell");
        case Action::Become:
            return tr("Become %1").arg(nameIn(effect));
        case Action::Summon:
            return tr("Summon %1").arg(countOf(effect, amount));
        case Action::Hazard:
            return tr("Put %1 on the board").arg(countOf(effect, amount));
        case Action::Clear:
            return tr("Clear %1 from the board").arg(countOf(effect, amount));
        case Action::Gain:
            return tr("Gain %1 %2", "an amount, and a counter").arg(words, nameIn(effect));
        case Action::Spend:
            return tr("Spend %1 %2", "an amount, and a counter").arg(words, nameIn(effect));
        case Action::Offer:
            return tr("Choose from %1").arg(nameIn(effect));
        case Action::Learn:
            return tr("Add %1 to your deck").arg(countOf(effect, amount));
        case Action::Forget:
            return counted(tr("Forget %1 page of your choice"),
                           tr("Forget %1 pages of your choice"))
                .arg(words);
        case Action::Give:
            return tr("Get %1").arg(countOf(effect, amount));
        }
        return {};
    }

    QString targetName(Target target) const {
        if (target == Target::Allies) {
            return tr("the other enemies");
        }
        if (target == Target::Self && context_ == EffectContext::Expiry) {
            return tr("the first enemy");
        }
        if (context_ == EffectContext::Object && target != Target::All) {
            return tr("whoever sets it off");
        }
        if (isEnemySide(context_)) {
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

    QString nameIn(const Effect& effect) const {
        return nameBy(names_, Path() / infoOf(effect.action).names.table / effect.name.text);
    }

    QString countOf(const Effect& effect, const Amount& amount) const {
        return amount.isOne ? nameIn(effect) : tr("%1 × %2").arg(nameIn(effect), amount.words);
    }

    QString statusName(const Effect& effect) const {
        return effect.name.text.empty() ? tr("all harmful statuses") : nameIn(effect);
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

    Amount amountOf(const Expression& expression, const KnownValues& known) const {
        const std::optional<EffectRate> rate = rateOf(expression, known);
        if (const std::optional<Amount> amount = rate ? amountOf(*rate) : std::nullopt) {
            return *amount;
        }
        return {formulaInWords(expression, known, names_)};
    }

    EffectContext context_;
    const EntityNames& names_;
};

} // namespace

EntityNames entityNamesOf(const Ruleset& rules) {
    return [&rules](const Path& entity) { return entryName(rules.project, entity); };
}

QString effectsInWords(const Effects& effects, EffectContext context, const EntityNames& names,
                       const KnownValues& known) {
    const EffectText text(context, names);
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
                       const EntityNames& names) {
    const EffectText text(context, names);
    QStringList sentences;
    for (const SettledEffect& settled : effects) {
        sentences << text.sentence(settled);
    }
    return EffectText::joined(sentences);
}

} // namespace frostline
