#include "core/rules/form_checks.h"

#include "core/effects/effect.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>

namespace frostline {
namespace {

constexpr ProblemKind endlessForms{
    "endless_forms",
    FROSTLINE_TR("It rises as “%1”, which leads back to this form, so it may never die for good. "
                 "Make one trait of the circle “once”."),
    Severity::Warning};
constexpr ProblemKind endlessSummons{
    "endless_summons",
    FROSTLINE_TR(
        "It summons “%1”, which leads to this summons again, so enemies may come without end."),
    Severity::Warning};
constexpr ProblemKind endlessOffers{
    "endless_offers",
    FROSTLINE_TR("It offers “%1”, which leads back here at no cost, so a player can go round and "
                 "round. Give one option of the circle a price or a condition."),
    Severity::Warning};
constexpr ProblemKind verminInBattle{
    "vermin_in_battle",
    FROSTLINE_TR("“%1” is vermin and cannot be in a battle, so there this does nothing."),
    Severity::Warning};

/// For each link, whether it lies on a circle of those that `count`.
std::vector<bool> onCircles(const std::vector<FormLink>& links, bool (*counts)(const FormLink&)) {
    std::map<Path, std::size_t> vertices;
    const auto vertexOf = [&](const Path& entity) {
        return vertices.emplace(entity, vertices.size()).first->second;
    };
    boost::adjacency_list<> graph(2 * links.size());
    for (const FormLink& link : links) {
        if (counts(link)) {
            const std::size_t from = vertexOf(link.from);
            boost::add_edge(from, vertexOf(link.to), graph);
        }
    }
    std::vector<int> components(boost::num_vertices(graph));
    boost::strong_components(
        graph, boost::make_iterator_property_map(components.begin(),
                                                 boost::get(boost::vertex_index, graph)));
    std::vector<bool> found(links.size());
    for (std::size_t index = 0; index < links.size(); ++index) {
        const FormLink& link = links[index];
        found[index] =
            counts(link) && components[vertexOf(link.from)] == components[vertexOf(link.to)];
    }
    return found;
}

bool hasIntents(const Project& project, const Path& entity) {
    return entity[0] != "enemies" || project.enemies.find(entity[1])->intents;
}

/// Whether the option has no price and no condition, and spends nothing.
bool isFree(const Option& option) {
    const Result<Effects> effects = parseEffects(option.effects);
    const auto limits = [](const Effect& effect) {
        return effect.action == Action::Spend ||
               (effect.action == Action::Offer && effect.condition);
    };
    return option.price == Curve(0) && option.condition.empty() && effects &&
           std::ranges::none_of(*effects, limits);
}

Problems endlessOffersIn(const Project& project, const std::vector<Reference>& references) {
    std::vector<FormLink> links;
    for (const Reference& use : references) {
        if (use.action == Action::Offer && use.path[0] == "choices" &&
            isFree(*project.choices.find(use.path[1])->options.find(use.path[3]))) {
            links.push_back(
                {use.path.prefix(2), {"choices", use.id}, Action::Offer, use.path, use.place});
        }
    }
    const std::vector<bool> onCircle = onCircles(links, [](const FormLink&) { return true; });
    Problems problems;
    for (std::size_t index = 0; index < links.size(); ++index) {
        if (const FormLink& link = links[index]; onCircle[index]) {
            problems.push_back({.kind = endlessOffers,
                                .path = link.effects,
                                .arguments = {link.to[1]},
                                .place = link.place});
        }
    }
    return problems;
}

} // namespace

std::vector<FormLink> formLinks(const Project& project, const std::vector<Reference>& references) {
    std::vector<FormLink> links;
    for (const Reference& use : references) {
        const bool isLink = use.action == Action::Become || use.action == Action::Summon ||
                            use.action == Action::Hazard;
        const std::optional<Path> to =
            isLink && isEnemySide(fieldAt(use.path)->context) ? use.resolve(project) : std::nullopt;
        if (to) {
            links.push_back({use.path.prefix(2), *to, *use.action, use.path, use.place,
                             use.path[2] == "traits"
                                 ? project.enemies.find(use.path[1])->traits.find(use.path[3])
                                 : nullptr});
        }
    }
    return links;
}

// Stances go round in a circle too, and are fine: only what brings new HP makes a battle endless.
// Each summons starts with its traits unspent, so `once` breaks only a circle of forms.
Problems formProblems(const Project& project, const std::vector<Reference>& references) {
    const std::vector<FormLink> links = formLinks(project, references);
    const std::vector<bool> amongAll = onCircles(links, [](const FormLink&) { return true; });
    const std::vector<bool> amongForms = onCircles(links, [](const FormLink& link) {
        return link.action == Action::Become && !(link.trait && link.trait->once);
    });
    Problems problems = endlessOffersIn(project, references);
    for (std::size_t index = 0; index < links.size(); ++index) {
        const FormLink& link = links[index];
        const auto report = [&](const ProblemKind& kind) {
            problems.push_back({.kind = kind,
                                .path = link.effects,
                                .arguments = {link.to[1]},
                                .place = link.place});
        };
        if (hasIntents(project, link.from) && !hasIntents(project, link.to)) {
            report(verminInBattle);
        } else if (link.action == Action::Summon && amongAll[index]) {
            report(endlessSummons);
        } else if (amongForms[index] && link.trait && link.trait->trigger == Trigger::Death) {
            report(endlessForms);
        }
    }
    return problems;
}

} // namespace frostline
