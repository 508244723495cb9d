#pragma once

#include "core/content/node.h"

#include <map>

namespace frostline {

enum class SheetTable {
    Enemies,
    Intents,
    Pages,
    Items,
    Traits,
    Drops,
    Constants,
    Tables,
    Hazards,
    Options
};
std::span<const EnumName> namesOf(SheetTable);

struct SheetColumn {
    enum class Holds {
        /// Which of several tables the row is in, such as the enemy whose Intent it is.
        Owner,
        Id,
        /// A leaf; of a LocalText, its English.
        Value,
        Japanese
    };

    Holds holds = Holds::Value;
    std::string header;
    /// From the row's entry to the leaf.
    Path keys;
    /// Null for the columns that identify the row.
    const Field* field = nullptr;

    bool isKey() const { return field == nullptr; }
};

/// One kind of entity laid out flat. A row is named by the path of its entry.
class Sheet {
public:
    explicit Sheet(SheetTable table);

    SheetTable table() const { return table_; }
    /// The top-level table of its first rows.
    Path root() const { return homes_.front().prefix(1); }
    /// The path that holds all of it.
    Path scope() const { return homes_.size() == 1 ? root() : Path(); }
    /// The tables that hold its rows, or could, by what the owner's column calls them.
    std::map<std::string, Path> tablesIn(const Project& project) const;
    /// The place of a row that no project need have, to look up descriptions.
    Path anyRow() const { return homes_.front() / "any"; }
    /// The keys, then every leaf that is not inside a table of its own.
    const std::vector<SheetColumn>& columns() const { return columns_; }
    std::size_t keyCount() const { return homes_.front().size() > 1 ? 2 : 1; }
    /// The column with this header, which must be in lower case; otherwise null.
    const SheetColumn* column(std::string_view header) const;

    std::vector<Path> rows(const Project& project) const;
    /// The row in which a place would be; empty if it is in none.
    Path rowOf(const Path& place) const;

private:
    void addColumns(const Field& record, const Path& keys);

    SheetTable table_;
    /// Where its tables are, with `*` for any entity.
    std::vector<Path> homes_;
    std::vector<SheetColumn> columns_;
};

/// What the owner's column calls the table: `wisp` for its Intents or drops, `items.ring` for
/// traits, `zones.caves.loot` for weights.
std::string ownerOf(const Path& table);
/// The row's owner, if it has one, and its id.
std::string rowTitle(const Path& row);

Path cellPath(Path row, const SheetColumn& column);

} // namespace frostline
