#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace frostline {

/// An entity's place in its table of a Ruleset. Tables are in bytewise id order, so an Id means
/// nothing outside the Ruleset it came from; files hold the designer's ids instead.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : index_(static_cast<std::uint16_t>(index)) {}

    constexpr std::size_t index() const { return index_; }

    friend constexpr auto operator<=>(Id, Id) = default;

private:
    std::uint16_t index_ = 0;
};

using EnemyId = Id<struct EnemyTag>;
using EncounterId = Id<struct EncounterTag>;
using ItemId = Id<struct ItemTag>;
using LevelId = Id<struct LevelTag>;
using GemId = Id<struct GemTag>;
using PageId = Id<struct PageTag>;
using StatusId = Id<struct StatusTag>;
using ZoneId = Id<struct ZoneTag>;
using HazardId = Id<struct HazardTag>;
using ObjectId = Id<struct ObjectTag>;
using PlanId = Id<struct PlanTag>;
using CounterId = Id<struct CounterTag>;
using ChoiceId = Id<struct ChoiceTag>;
/// A place among the options of all choices.
using OptionId = Id<struct OptionTag>;
/// A place among the ids that options have, which several choices may share.
using OptionNameId = Id<struct OptionNameTag>;
/// A place among all the traits that run only once.
using OnceTraitId = Id<struct OnceTraitTag>;
/// A place in one enemy's pool.
using IntentId = Id<struct IntentTag>;

} // namespace frostline
