#include "editor/exchange/sheets/sheet_edit.h"

#include "core/base/words.h"
#include "core/content/references.h"
#include "core/content/strict_json.h"
#include "editor/exchange/sheets/cells.h"

#include <QByteArray>

namespace frostline {
namespace {

/// A little under the most characters that Excel keeps of a cell.
constexpr std::size_t longestWholeCell = 32'000;
constexpr std::size_t longestPlainValue = 4'000;

constexpr ProblemKind tableFull{"too_many_entries",
                                FROSTLINE_TR("A table holds at most 10,000 entries.")};
constexpr ProblemKind overlong{"cell_too_long",
                               FROSTLINE_TR("The cell is far too long for a number or a choice.")};
constexpr ProblemKind keyChanged{
    "id_changed", FROSTLINE_TR("“%1” cannot become “%2” here. Rename it on its own screen, "
                               "which also rewrites its uses.")};
constexpr ProblemKind cutShort{"cell_cut_short",
                               FROSTLINE_TR("The spreadsheet has cut this long cell short. Delete "
                                            "the column, and the project keeps what it has.")};

/// Whether line breaks are CRLF is the choice of whatever saved the file.
std::string withLineFeeds(const std::string& text) {
    return QByteArray::fromStdString(text).replace("\r\n", "\n").toStdString();
}

/// What the leaf is, or would be once the optional record that holds it was created.
Leaf leafOrDefault(const Project& project, const Path& path) {
    const Node node = Node(project).at(path);
    return node ? node.leaf() : Node(withDefault({}, path)).at(path).leaf();
}

} // namespace

SheetEdit::OpenTable& SheetEdit::tableOf(const Path& row) {
    const Path path = row.parent();
    auto found = tables_.find(path);
    if (found == tables_.end()) {
        // Going down copies the entity, which ends what was open in it.
        auto stale = tables_.lower_bound(path.prefix(2));
        while (stale != tables_.end() && stale->first.startsWith(path.prefix(2))) {
            stale = tables_.erase(stale);
        }
        const OpenTable table{MutableNode(changes_.project).at(path),
                              Node(project()).at(path).keys().size()};
        found = tables_.emplace(path, table).first;
    }
    return found->second;
}

std::optional<Problem> SheetEdit::addRow(const Path& row) {
    if (std::optional<Problem> problem = idFormProblem(row.parent(), row.back())) {
        return problem;
    }
    OpenTable& table = tableOf(row);
    if (++table.size > maxTableSize) {
        return Problem{tableFull};
    }
    table.node.child(row.back());
    changes_.addedRows.push_back(row);
    return std::nullopt;
}

std::optional<Problem> SheetEdit::setCell(const Path& row, const SheetColumn& column,
                                          const std::string& text) {
    const std::string before = cellText(project(), row, column);
    const std::string wanted = withLineFeeds(text);
    if (text == before || wanted == withLineFeeds(before)) {
        return std::nullopt;
    }
    if (column.isKey()) {
        return Problem{.kind = keyChanged, .arguments = {before, text}};
    }
    if (!mayBeEmpty(column) && text.size() > longestPlainValue) {
        return Problem{overlong};
    }
    if (!mayBeEmpty(column) && tidied(text).empty()) {
        return std::nullopt;
    }
    if (before.starts_with(text) && characterCount(text) > longestWholeCell) {
        return Problem{cutShort};
    }
    const Path path = cellPath(row, column);
    const Leaf current = leafOrDefault(project(), path);
    Result<Leaf> leaf = parseCell(column, wanted, current);
    if (!leaf) {
        return leaf.problem();
    }
    if (*leaf != current || !Node(project()).at(path)) {
        tableOf(row).node.child(row.back()).at(column.keys).setLeaf(*std::move(leaf));
        changes_.cells.push_back({row, column.header, before, cellText(project(), row, column)});
    }
    return std::nullopt;
}

} // namespace frostline
