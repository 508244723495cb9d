#include "core/lab/figure.h"

#include "core/base/words.h"

#include <charconv>

namespace frostline {
namespace {

constexpr ProblemKind unknownMeasure{"unknown_figure", FROSTLINE_TR("There is no figure “%1”.")};
constexpr ProblemKind needsNumber{"unknown_figure",
                                  FROSTLINE_TR("“%1” needs a depth or wave after it, as in %1.3.")};
constexpr ProblemKind needsId{"unknown_figure",
                              FROSTLINE_TR("“%1” needs an id after it, as in %1.ID.")};
constexpr ProblemKind takesNothing{"unknown_figure", FROSTLINE_TR("“%1” takes nothing after it.")};

Result<Figure> figureAt(Measure measure, const std::string& subject) {
    const std::string name(keyOf(measure));
    switch (metricOf(measure).subject) {
    case Subject::None:
        return subject.empty() ? Result(Figure{measure})
                               : Problem{.kind = takesNothing, .arguments = {name}};
    case Subject::Depth:
    case Subject::Wave: {
        int number = 0;
        const char* end = subject.data() + subject.size();
        const bool isNumber = std::from_chars(subject.data(), end, number).ptr == end && number > 0;
        return isNumber ? Result(Figure{measure, number})
                        : Problem{.kind = needsNumber, .arguments = {name}};
    }
    default:
        return subject.empty() ? Problem{.kind = needsId, .arguments = {name}}
                               : Result(Figure{measure, 0, subject});
    }
}

} // namespace

std::string Figure::subjectKey() const {
    return number > 0 ? std::to_string(number) : id;
}

std::string Figure::key() const {
    const std::string subject = subjectKey();
    return std::string(keyOf(measure)) + (subject.empty() ? "" : "." + subject);
}

Result<Figure> parseFigure(std::string_view key) {
    const std::string plain = fullWidthToAscii(key);
    const std::size_t dot = plain.find('.');
    const std::string name = plain.substr(0, dot);
    const std::optional<Measure> measure = enumFromKey<Measure>(name);
    if (!measure) {
        return Problem{.kind = unknownMeasure,
                       .arguments = {name},
                       .suggestion = nearestWord(name, keysOf(namesOf(Measure{})))};
    }
    return figureAt(*measure, dot == std::string::npos ? "" : plain.substr(dot + 1));
}

std::vector<Figure> figuresOf(Measure measure, const Ruleset& rules) {
    std::vector<Figure> figures;
    for (const SubjectKey& subject : subjectsOf(metricOf(measure).subject, rules)) {
        figures.push_back(Figure::of(measure, subject));
    }
    return figures;
}

} // namespace frostline
