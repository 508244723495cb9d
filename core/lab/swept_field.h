#pragma once

#include "core/content/node.h"
#include "core/run/start.h"

namespace frostline {

/// A number of a project that a sweep or a tuning varies.
struct SweptField {
    /// As `--set` takes it: a field, a curve's point such as `zones.caves.monsters.count.3`, a
    /// number in effect text, or a group of these. If it ends in `*`, the values are factors.
    Path path;
    bool isWhole = true;
    /// The field's own.
    Range range;
    /// Of a group, its first member's.
    Decimal current;

    /// The step between values: 1, or 0.001.
    Decimal unit() const { return isWhole ? Decimal::whole(1) : Decimal{Decimal::one / 1000}; }
    /// "12" or "0.25".
    std::string text(Decimal value) const;
    /// Reads a number as a person types it. It must suit the field and its range.
    Result<Decimal> parse(std::string_view typed) const;
    /// The path that holds all that `withValue` changes, for an undo step.
    Path fieldPath() const;
    Project withValue(Project project, Decimal value) const;
};

/// A field, and the part of its range to try.
struct SweptFieldRange {
    SweptField sweptField;
    Range range;
};

/// Fails, with the cause, unless the project has a number there that affects play.
Result<SweptField> sweptFieldAt(const Project& project, const Path& path);

/// Every swept field of the project, in saving order, but for those of generators that are not in
/// use.
std::vector<SweptField> sweptFieldsOf(const Project& project);

} // namespace frostline
