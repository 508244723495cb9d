#pragma once

#include <map>

namespace frostline {

/// A whole number that may change with depth: one number, or points joined by straight lines,
/// rounded down and flat beyond the ends.
class Curve {
public:
    using Points = std::map<int, int>;

    Curve() = default;
    explicit Curve(int constant) : constant_(constant) {}
    /// Values by depth. With no points the curve is the constant 0.
    explicit Curve(Points points) : points_(std::move(points)) {}

    int at(int depth) const;

    bool isConstant() const { return points_.empty(); }
    /// Empty for a constant.
    const Points& points() const { return points_; }

    friend bool operator==(const Curve&, const Curve&) = default;

private:
    int constant_ = 0;
    Points points_;
};

} // namespace frostline
