#pragma once

#include "core/base/problem.h"
#include "core/content/project.h"
#include "core/effects/tokens.h"

#include <optional>

namespace frostline {

/// One of the numbers in a field of effect text, whose path is `….effects#1`.
struct EffectNumber {
    Path field;
    /// From 1.
    int ordinal = 1;

    /// Nothing unless the path has that form, on a field of effect text.
    static std::optional<EffectNumber> at(const Path& path);
    Path path() const;

    // These fail if the text has no such number.
    Result<int> valueIn(const Project& project) const;
    /// Effect text holds no negative number, so that fails too.
    Result<Project> withValue(Project project, int value) const;
    /// Adds a constant with this id and the number's value, and puts `$id` in its place.
    Result<Project> asConstant(Project project, const std::string& id) const;

private:
    Result<Token> tokenIn(const Project& project) const;
    Project withText(Project project, const std::string& text) const;
};

} // namespace frostline
