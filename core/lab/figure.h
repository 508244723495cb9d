#pragma once

#include "core/lab/metrics.h"

namespace frostline {

/// One number of a report, such as `win_rate`, `survival.3` or `enemy_cost.wisp`. Figures sort by
/// measure, then by number or id.
struct Figure {
    Measure measure = Measure::WinRate;
    /// The depth or the wave.
    int number = 0;
    /// Of any other `Subject`, as `subjectsOf` gives it: an entity's id, or a cause such as
    /// `enemy.ID`, `hunger` or `self`.
    std::string id;

    static Figure of(Measure measure, const SubjectKey& subject) {
        return {measure, subject.id.empty() ? subject.which : 0, subject.id};
    }

    Scale scale() const { return infoOf(measure).scale; }
    /// The number or the id, or nothing.
    std::string subjectKey() const;
    std::string key() const;

    friend bool operator==(const Figure&, const Figure&) = default;
    // Not <=>, which the string of libc++ 16 may lack.
    friend bool operator<(const Figure& a, const Figure& b) {
        return std::tie(a.measure, a.number, a.id) < std::tie(b.measure, b.number, b.id);
    }
};

/// Reads a `key`. An id is taken on trust.
Result<Figure> parseFigure(std::string_view key);

/// All the figures of this measure that a run on these rules can have, in order.
std::vector<Figure> figuresOf(Measure measure, const Ruleset& rules);

} // namespace frostline
