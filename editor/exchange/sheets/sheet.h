#pragma once

#include "core/content/node.h"

namespace frostline {

enum class SheetTable { Enemies, Intents, Pages, Items };
std::span<const EnumName> namesOf(SheetTable);

struct SheetColumn {
    enum class Holds {
        /// The id of the enemy whose Intent the row is.
        Enemy,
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
    /// The top-level table that holds all of it.
    Path root() const;
    /// The table that holds the rows; only Intents have one for each enemy.
    Path tableOf(const std::string& enemy) const;
    /// The keys, then every leaf that is not inside a table of its own.
    const std::vector<SheetColumn>& columns() const { return columns_; }
    std::size_t keyCount() const { return table_ == SheetTable::Intents ? 2 : 1; }
    /// The column with this header, which must be in lower case; otherwise null.
    const SheetColumn* column(std::string_view header) const;

    std::vector<Path> rows(const Project& project) const;
    /// The row in which a place would be; empty if it is in none.
    Path rowOf(const Path& place) const;

private:
    void addColumns(const Field& record, const Path& keys);

    SheetTable table_;
    std::vector<SheetColumn> columns_;
};

Path cellPath(Path row, const SheetColumn& column);

} // namespace frostline
