#pragma once

#include "editor/exchange/sheets/sheet.h"

#include <map>

namespace frostline {

struct CellChange {
    Path row;
    std::string header;
    std::string before;
    std::string after;

    /// As `--set` takes it.
    Path path() const { return fieldAt(row)->isLeaf() ? row : row / header; }
};

/// A project as a sheet leaves it, and how it differs from the one before.
struct SheetChanges {
    Project project;
    std::vector<Path> addedRows;
    /// In a new row, those that differ from the defaults.
    std::vector<CellChange> cells;
    Problems warnings;

    bool empty() const { return addedRows.empty() && cells.empty(); }
};

/// Changes many cells of a copy of a project, in time that grows only with their number. Typing,
/// pasting and importing all go through it.
class SheetEdit {
public:
    explicit SheetEdit(const Project& project) : changes_{project} {}
    SheetEdit(const SheetEdit&) = delete;
    SheetEdit& operator=(const SheetEdit&) = delete;
    ~SheetEdit() = default;

    const Project& project() const { return changes_.project; }

    /// Creates the row with its defaults, unless its id is no id or its table is full.
    [[nodiscard]] std::optional<Problem> addRow(const Path& row);
    /// Empty text leaves a number or a choice as it is. A key may only be given the text it has.
    [[nodiscard]] std::optional<Problem> setCell(const Path& row, const SheetColumn& column,
                                                 const std::string& text);
    void warn(Problem warning) { changes_.warnings.push_back(std::move(warning)); }

    SheetChanges finish() && { return std::move(changes_); }

private:
    struct OpenTable {
        MutableNode node;
        std::size_t size = 0;
    };

    OpenTable& tableOf(const Path& row);

    SheetChanges changes_;
    /// Going down to a pool copies it, so that is done once for all its rows.
    std::map<Path, OpenTable> tables_;
};

} // namespace frostline
