#pragma once

#include "core/lab/studies/goals.h"
#include "core/lab/studies/least_change.h"
#include "core/lab/swept_field.h"

#include <set>

namespace frostline {

/// A value for each of the fields that are tuned.
using FieldValues = std::vector<Decimal>;

/// The design's own, each held to the range that is tried.
FieldValues ownValuesOf(std::span<const SweptFieldRange> fields);

/// A field that keeps its value is not touched.
Project withFieldValues(Project project, std::span<const SweptFieldRange> fields,
                        const FieldValues& values);

/// Looks for the values nearest to the design's own at which its goals are met, always on the same
/// seeds. Distance is by ratio: halving a number is as far as doubling it.
///
/// It measures how each field moves each figure, asks `leastChange` where to go, and plays some
/// designs on the way there. Once the goals are met it takes back what it can.
class GoalSearch {
public:
    using GoalIds = std::set<std::string>;

    struct Design {
        FieldValues values;
        Study study;
    };

    /// `goals` are ids, or none for all. `watch` sees each design that is the best so far.
    GoalSearch(std::shared_ptr<const Ruleset> rules, std::vector<SweptFieldRange> fields,
               std::vector<std::string> goals, SeedRange seeds, const Lab& lab,
               std::function<void(const Design&)> watch);

    /// The best design for these goals, or with none for all. It means nothing if the lab was
    /// stopped.
    const Design& search(const FieldValues& from, const GoalIds& wanted = {});
    /// Whether any design so far has met all of these.
    bool hasMet(const GoalIds& goals) const;
    int designsTried() const { return static_cast<int>(tried_.size()); }

private:
    /// By field, and then by row of the origin's study.
    using Slopes = std::vector<std::vector<double>>;

    std::vector<const Design*> play(const std::vector<FieldValues>& candidates);
    const Design* bestOf(const std::vector<const Design*>& designs) const;
    std::vector<FieldValues> probesAround(const Design& design, double step) const;
    Slopes slopesAt(const Design& design, const std::vector<const Design*>& probes) const;
    std::vector<FieldValues> wayOn(const Design& design, const Slopes& slopes, double reach) const;
    const Design* trimmed(const Design* design);

    bool isWanted(const StudyRow& row) const { return wanted_.empty() || wanted_.contains(row.id); }
    Band aimOf(const StudyRow& row) const;
    double missOf(const Design& design) const;
    double sizeOf(const Design& design) const;
    double changeOf(std::size_t field, Decimal value) const;
    Decimal valueAt(std::size_t field, double change) const;

    std::shared_ptr<const Ruleset> rules_;
    std::vector<SweptFieldRange> fields_;
    std::vector<std::string> goals_;
    SeedRange seeds_;
    const Lab& lab_;
    std::function<void(const Design&)> watch_;
    GoalIds wanted_;
    std::map<FieldValues, Design> tried_;
    const Design* origin_ = nullptr;
};

} // namespace frostline
