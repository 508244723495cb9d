#include "editor/exchange/tiled/tile_mapping.h"

#include "core/base/words.h"
#include "editor/exchange/tiled/tile_classes.h"

#include <QRegularExpression>

namespace frostline::tiled {
namespace {

using Subject = MappingRule::Subject;

constexpr ProblemKind badForm{
    "bad_mapping", FROSTLINE_TR("Write WHAT=TILE, such as dungeon:12=wall. WHAT is TILESET:ID, "
                                "TILESET:FIRST..LAST, class:NAME, empty or other.")};
constexpr ProblemKind unknownTarget{
    "bad_mapping",
    FROSTLINE_TR("“%1” is not a tile. The tiles are wall, floor, door, chasm, start, stairs, "
                 "key_a to key_f, lock_a to lock_f, keep and ignore.")};
constexpr ProblemKind fallingRange{"bad_mapping",
                                   FROSTLINE_TR("A range of IDs must rise, such as 3..7.")};
constexpr ProblemKind emptyIgnored{
    "bad_mapping", FROSTLINE_TR("An empty cell has nothing under it, so it cannot be ignored.")};

Result<char> parseTarget(const QString& text) {
    if (text.size() == 1 && isRowLetter(text[0].toLatin1())) {
        return text[0].toLatin1();
    }
    if (text.toLower() == "ignore") {
        return ignoredLetter;
    }
    if (const std::optional<char> letter = rowLetterOf(text)) {
        return *letter;
    }
    std::vector<std::string> names = {"ignore"};
    for (const TileClass& known : tileClasses) {
        if (isRowLetter(known.letter)) {
            names.emplace_back(known.name);
        }
    }
    return Problem{.kind = unknownTarget,
                   .arguments = {text.toStdString()},
                   .suggestion = nearestWord(text.toStdString(), names)};
}

Result<MappingRule> parseSubject(const QString& text) {
    const QString classPrefix = "class:";
    const QRegularExpressionMatch ids =
        QRegularExpression(R"(^(.*):(\d{1,9})(?:\.\.(\d{1,9}))?$)").match(text);
    if (ids.hasMatch()) {
        const int first = ids.captured(2).toInt();
        const int last = ids.hasCaptured(3) ? ids.captured(3).toInt() : first;
        if (last < first) {
            return Problem{.kind = fallingRange};
        }
        return MappingRule{Subject::Tiles, ids.captured(1), first, last};
    }
    if (text.startsWith(classPrefix) && text != classPrefix) {
        return MappingRule{Subject::Class, text.mid(classPrefix.size())};
    }
    if (text == "empty" || text == "other") {
        return MappingRule{text == "empty" ? Subject::Empty : Subject::Other};
    }
    return Problem{.kind = badForm};
}

template <class Test>
std::optional<char> lastLetter(const TileMapping& mapping, Test applies) {
    const auto found = std::find_if(mapping.rbegin(), mapping.rend(), applies);
    return found == mapping.rend() ? std::nullopt : std::optional(found->letter);
}

} // namespace

bool MappingRule::names(const MapTile& tile) const {
    return subject == Subject::Tiles && firstId <= tile.id && tile.id <= lastId &&
           name == tile.tileset;
}

QString MappingRule::subjectText() const {
    switch (subject) {
    case Subject::Tiles:
        return name + ':' + QString::number(firstId) +
               (lastId == firstId ? "" : ".." + QString::number(lastId));
    case Subject::Class:
        return "class:" + name;
    case Subject::Empty:
        return "empty";
    case Subject::Other:
        break;
    }
    return "other";
}

Result<MappingRule> parseMappingRule(const QString& text) {
    Result<MappingRule> rule = parseSubject(text.section('=', 0, -2).trimmed());
    if (!rule || !text.contains('=')) {
        return rule ? Problem{.kind = badForm} : rule.problem();
    }
    const Result<char> letter = parseTarget(text.section('=', -1).trimmed());
    if (!letter) {
        return letter.problem();
    }
    if (rule->subject == Subject::Empty && *letter == ignoredLetter) {
        return Problem{.kind = emptyIgnored};
    }
    rule->letter = *letter;
    return rule;
}

std::optional<char> letterFor(const TileMapping& mapping, const MapTile* tile,
                              const QString& className) {
    const auto byTile =
        lastLetter(mapping, [&](const MappingRule& rule) { return tile && rule.names(*tile); });
    const auto byClass = lastLetter(mapping, [&](const MappingRule& rule) {
        return rule.subject == Subject::Class && rule.name == className;
    });
    return byTile ? byTile : byClass ? byClass : rowLetterOf(className);
}

std::optional<char> letterFor(const TileMapping& mapping, Subject subject) {
    return lastLetter(mapping, [&](const MappingRule& rule) { return rule.subject == subject; });
}

} // namespace frostline::tiled
