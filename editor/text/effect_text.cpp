#include "editor/text/effect_text.h"

#include "editor/text/core_text.h"
#include "editor/text/expression_text.h"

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
            .arg(deed, conditionInWords(*effect.condition));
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
            return target == Target::Self ? atSelf.arg(words) : atOthers.arg(words, whom);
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
        }
        return {};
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

    static Amount amountOf(const Expression& expression, const KnownValues& known) {
        const std::optional<EffectRate> rate = rateOf(expression, known);
        if (const std::optional<Amount> amount = rate ? amountOf(*rate) : std::nullopt) {
            return *amount;
        }
        return {formulaInWords(expression, known)};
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
