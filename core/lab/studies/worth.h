#pragma once

#include "core/lab/studies/study.h"

namespace frostline {

enum class WorthOf { Pages, Items, Enemies, Systems, Matchups };
std::span<const EnumName> namesOf(WorthOf);

/// The places at each end of a ranking that stopping early leaves as all the seeds would have them.
inline constexpr std::size_t rankedEnds = 5;

struct WorthQuestion {
    WorthOf of = WorthOf::Pages;
    Figure figure;
    /// Of pages and items: what having none does, rather than one more in the kit.
    bool removes = false;
    /// Only these; with none, all.
    std::vector<std::string> ids;
};

/// With one more of this page or item in the kit, or in that of each arrival.
Result<Start> withOneMore(const Start& start, const Path& entity);

/// The design in which no table, deck or level has the entity. Effects that name it still do.
Project withoutMeeting(const Project& project, const Path& entity);

/// A row for each page, item, enemy or system, paired with `start`. A matchup is a row alone, for
/// the fights of one enemy with the arrivals at one depth; `goesOn` may cut the search for those
/// short.
Result<Study> worthStudy(const Start& start, const BotSettings& bot, const WorthQuestion& question,
                         const std::function<bool()>& goesOn = {});

/// The largest difference first, and last those that have none.
std::vector<Finding> rankingOf(const Study& study);

/// Of a matchup, whose id is like `wisp.3`.
int depthOfMatchup(const StudyRow& row);

} // namespace frostline
