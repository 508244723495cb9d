#include "tests/support/random_projects.h"

#include "core/content/node.h"
#include "core/effects/effect_context.h"

namespace frostline::test {
namespace {

void collectLeaves(const Node& node, const Path& path, std::vector<Path>& leaves) {
    if (node.field().isLeaf() && !node.field().cosmetic) {
        leaves.push_back(path);
    }
    for (const std::string& key : node.keys()) {
        collectLeaves(node.child(key), path / key, leaves);
    }
}

/// Mostly small, often at an end of the range, and now and then past it.
int randomNumber(Range range, RandomStream& stream) {
    const int low = static_cast<int>(range.low.millionths / Decimal::one);
    const int high = static_cast<int>(range.high.millionths / Decimal::one);
    const int usual = stream.between(low, std::min(high, low + 12));
    // The largest floors and crowds are valid, but too slow for a quick test.
    return stream.pick(std::array{usual, usual, usual, low, high == 512 || high == 1000 ? 64 : high,
                                  stream.below(8) == 0 ? high + 1 : usual});
}

/// One of the actions that name an enemy, a hazard, a counter, a choice, a page or an item.
std::string randomInvention(const Project& project, RandomStream& stream) {
    const ActionInfo& info = actionInfos[stream.between(static_cast<int>(Action::Become),
                                                        static_cast<int>(actionCount) - 1)];
    std::string effect(info.name.key);
    if (!info.names.table.empty()) {
        effect += ' ' + stream.pick(Node(project).child(std::string(info.names.table)).keys());
    }
    return effect + stream.pick(std::array{"", "", " 2", " 9999", " $pinch", " if hp < 9"});
}

std::string randomEffects(const Project& project, EffectContext context, RandomStream& stream) {
    if (context == EffectContext::Condition) {
        return stream.pick(std::array{"", "hp > 20", "depth == 2", "0"});
    }
    const std::array actions = {"damage",        "lose_hp",      "heal",        "block",
                                "status poison", "status haste", "status fury", "status vulnerable",
                                "ink",           "draw",         "swaps",       "strike",
                                "blank",         "freeze",       "melt",        "feed",
                                "identify"};
    const std::array amounts = {
        " 1", " 3", " 9", " 9999", " hp / 2", " ice", " distance - 2", " hand * round"};
    const std::array endings = {"",           "",
                                "",           " to self",
                                " to all",    " to crossed",
                                " to allies", " if marker > seat",
                                "; cure",     "; teleport",
                                "; reveal"};
    std::string text;
    for (int count = stream.between(1, 3); count > 0;) {
        std::string effect = stream.pick(actions);
        effect += stream.pick(amounts);
        effect += stream.pick(endings);
        if (!project.hazards.empty() && stream.below(3) == 0) {
            effect = randomInvention(project, stream);
        }
        if (checkedEffects(effect, context)) {
            text += effect + "; ";
            --count;
        }
    }
    return text;
}

Leaf randomLeaf(const Project& project, const Node& node, RandomStream& stream) {
    const Field& field = node.field();
    switch (field.kind) {
    case FieldKind::Integer:
        return randomNumber(*field.range, stream);
    case FieldKind::Curve:
        return Curve(randomNumber(*field.range, stream));
    case FieldKind::Decimal:
        return Decimal{field.range->high.millionths * stream.between(0, 4) / 4};
    case FieldKind::Flag:
        return !node.as<bool>();
    case FieldKind::Choice:
        return std::string(stream.pick(field.choices).key);
    case FieldKind::Effects:
        return randomEffects(project, field.context, stream);
    default:
        return node.leaf();
    }
}

} // namespace

std::vector<Path> playedLeavesOf(const Project& project) {
    std::vector<Path> leaves;
    collectLeaves(Node(project), {}, leaves);
    return leaves;
}

Project withRandomLeaf(const Project& project, const Path& leaf, RandomStream& stream) {
    return withLeaf(project, leaf, randomLeaf(project, Node(project).at(leaf), stream));
}

std::shared_ptr<const Ruleset> randomRules(const std::shared_ptr<const Ruleset>& rules,
                                           RandomStream& stream, int edits) {
    const std::vector<Path> leaves = playedLeavesOf(rules->project);
    std::shared_ptr<const Ruleset> kept = rules;
    for (; edits > 0; edits -= 5) {
        Project project = kept->project;
        for (int together = 0; together < 5; ++together) {
            project = withRandomLeaf(project, stream.pick(leaves), stream);
        }
        const auto edited = compile(project, kept.get());
        kept = !hasErrors(edited->problems()) || stream.below(30) == 0 ? edited : kept;
    }
    return kept;
}

} // namespace frostline::test
