#pragma once

#include "core/base/label.h"
#include "core/base/path.h"
#include "core/base/point.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace frostline {

/// An error stops the starts that use the faulty entity; a warning stops nothing.
enum class Severity { Error, Warning };
std::span<const EnumName> namesOf(Severity);

/// A kind of problem, declared as a constant beside the check that finds it.
struct ProblemKind {
    /// For scripts: never changes once released. Several kinds may share one.
    std::string_view code;
    /// A sentence in which %1, %2… stand for the problem's arguments.
    Label sentence = "";
    Severity severity = Severity::Error;
};

/// A place in a file or in effect text, counted in characters from 1. 0 means unknown.
struct TextPlace {
    int line = 0;
    int column = 0;
    int length = 0;

    friend bool operator==(TextPlace, TextPlace) = default;
};

/// Something wrong with a file, a design or a request. `editor/text` words it for people.
struct Problem {
    ProblemKind kind;
    Path path;
    std::vector<std::string> arguments;
    /// The word that was probably meant.
    std::string suggestion;
    std::optional<Point> cell;
    TextPlace place;

    bool isError() const { return kind.severity == Severity::Error; }
};

using Problems = std::vector<Problem>;

bool hasErrors(const Problems& problems);

/// A value, or the problem that prevented it.
template <class Value>
class [[nodiscard]] Result {
public:
    // NOLINTBEGIN(google-explicit-constructor): a function returns either as it is.
    Result(Value value) : content_(std::move(value)) {}
    Result(Problem problem) : content_(std::move(problem)) {}
    // NOLINTEND(google-explicit-constructor)

    explicit operator bool() const { return content_.index() == 0; }

    Value& operator*() & { return std::get<Value>(content_); }
    const Value& operator*() const& { return std::get<Value>(content_); }
    Value&& operator*() && { return std::get<Value>(std::move(content_)); }
    Value* operator->() { return &**this; }
    const Value* operator->() const { return &**this; }

    const Problem& problem() const { return std::get<Problem>(content_); }

private:
    std::variant<Value, Problem> content_;
};

} // namespace frostline
