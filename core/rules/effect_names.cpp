#include "core/rules/effect_names.h"

#include "core/content/node.h"

namespace frostline {

std::optional<std::size_t> NameResolver::placeOf(std::string_view table, const std::string& id) {
    if (!ids_.contains(table)) {
        ids_[table] = Node(project_).child(std::string(table)).keys();
    }
    const std::vector<std::string>& ids = ids_[table];
    const auto found = std::ranges::lower_bound(ids, id);
    return found != ids.end() && *found == id ? std::optional<std::size_t>(found - ids.begin())
                                              : std::nullopt;
}

void NameResolver::resolve(Expression& expression) {
    expression.resolveNames([this](Expression::Term& term) {
        if (const auto constant = project_.constants.find(term.name)) {
            term.what = Expression::Operator::Number;
            term.value = std::clamp(constant->value, -maxAmount, maxAmount);
        } else if (const std::optional<std::size_t> counter = placeOf("counters", term.name)) {
            term.what = Expression::Operator::Counter;
            term.value = static_cast<int>(*counter);
        }
    });
}

Effects NameResolver::resolved(Effects effects) {
    for (Effect& effect : effects) {
        if (takesName(effect.action)) {
            effect.entry = placeOf(infoOf(effect.action).names.table, effect.name.text);
        }
        if (effect.action == Action::Status && effect.entry && !effect.target) {
            effect.target =
                project_.statuses.find(effect.name.text)->harmful ? Target::Foe : Target::Self;
        }
        resolve(effect.amount);
        if (effect.condition) {
            resolve(*effect.condition);
        }
    }
    return effects;
}

} // namespace frostline
