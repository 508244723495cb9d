#include "editor/exchange/sheets/sheet.h"

#include <algorithm>

namespace frostline {

using Holds = SheetColumn::Holds;

std::span<const EnumName> namesOf(SheetTable) {
    static constexpr EnumName names[] = {
        {"enemies", FROSTLINE_TR("Enemies")},     {"intents", FROSTLINE_TR("Intents")},
        {"pages", FROSTLINE_TR("Pages")},         {"items", FROSTLINE_TR("Items")},
        {"traits", FROSTLINE_TR("Traits")},       {"drops", FROSTLINE_TR("Drops")},
        {"constants", FROSTLINE_TR("Constants")}, {"tables", FROSTLINE_TR("Weights")},
        {"hazards", FROSTLINE_TR("Hazards")},     {"options", FROSTLINE_TR("Options")}};
    return names;
}

namespace {

struct SheetLayout {
    /// Empty for a sheet of one top-level table.
    const char* ownerHeader = "";
    std::vector<const char*> homes;
};

SheetLayout layoutOf(SheetTable table) {
    switch (table) {
    case SheetTable::Intents:
        return {"enemy", {"enemies.*.intents.pool"}};
    case SheetTable::Traits:
        return {"owner", {"enemies.*.traits", "items.*.traits", "player.traits"}};
    case SheetTable::Drops:
        return {"enemy", {"enemies.*.drops.table"}};
    case SheetTable::Tables:
        return {"table",
                {"tables.*.monsters", "tables.*.items", "tables.*.pages", "tables.*.vaults",
                 "tables.*.objects", "tables.*.plans", "zones.*.objects.table", "zones.*.plans",
                 "zones.*.monsters.table", "zones.*.loot.table", "zones.*.vaults.table",
                 "choices.*.pages.table", "choices.*.items.table"}};
    case SheetTable::Options:
        return {"choice", {"choices.*.options"}};
    default:
        return {"", {keyOf(table).data()}};
    }
}

Path withOwner(const Path& home, const std::string& id) {
    Path table;
    for (const std::string& key : home) {
        table = std::move(table) / (key == "*" ? id : key);
    }
    return table;
}

} // namespace

Sheet::Sheet(SheetTable table) : table_(table) {
    const SheetLayout layout = layoutOf(table);
    std::ranges::transform(layout.homes, std::back_inserter(homes_), Path::parse);
    if (keyCount() > 1) {
        columns_.push_back({Holds::Owner, layout.ownerHeader});
    }
    columns_.push_back({Holds::Id, "id"});
    const Field& entry = *fieldAt(anyRow());
    if (entry.isLeaf()) {
        columns_.push_back({Holds::Value, "weight", {}, &entry});
    }
    addColumns(entry, {});
    // After the name come the values that are balanced, and only then prose and pictures.
    std::ranges::stable_partition(columns_, [](const SheetColumn& column) {
        return column.isKey() || column.header == "name" || !column.field->cosmetic;
    });
}

void Sheet::addColumns(const Field& record, const Path& keys) {
    for (const Field& member : record.members) {
        const Path path = keys / member.key;
        if (member.kind == FieldKind::Record) {
            addColumns(member, path);
        } else if (member.isLeaf()) {
            columns_.push_back({Holds::Value, path.toString(), path, &member});
        }
        if (member.kind == FieldKind::LocalText) {
            columns_.push_back({Holds::Japanese, (path / "ja").toString(), path, &member});
        }
    }
}

const SheetColumn* Sheet::column(std::string_view header) const {
    const auto found = std::ranges::find_if(columns_, [&](const SheetColumn& column) {
        const bool isEnglish = column.holds == Holds::Value &&
                               column.field->kind == FieldKind::LocalText &&
                               header == column.header + ".en";
        return isEnglish || header == column.header;
    });
    return found == columns_.end() ? nullptr : &*found;
}

std::map<std::string, Path> Sheet::tablesIn(const Project& project) const {
    std::map<std::string, Path> tables;
    for (const Path& home : homes_) {
        const bool hasOwners = home.size() > 1 && home[1] == "*";
        for (const std::string& id :
             hasOwners ? Node(project).child(home[0]).keys() : std::vector<std::string>(1)) {
            const Path table = withOwner(home, id);
            tables.emplace(ownerOf(table), table);
        }
    }
    return tables;
}

std::vector<Path> Sheet::rows(const Project& project) const {
    std::vector<Path> rows;
    for (const auto& [owner, table] : tablesIn(project)) {
        for (const std::string& id : Node(project).at(table).keys()) {
            rows.push_back(table / id);
        }
    }
    return rows;
}

Path Sheet::rowOf(const Path& place) const {
    for (const Path& home : homes_) {
        if (place.size() > home.size() && place.startsWith(withOwner(home, place[1]))) {
            return place.prefix(home.size() + 1);
        }
    }
    return {};
}

std::string ownerOf(const Path& table) {
    if (table.size() == 1) {
        return {};
    }
    if (table.back() != "traits" && (table[0] == "enemies" || table.back() == "options")) {
        return table[1];
    }
    return (table[0] == "tables" ? table : table.parent()).toString();
}

std::string rowTitle(const Path& row) {
    return row.size() > 2 ? ownerOf(row.parent()) + " › " + row.back() : row.back();
}

Path cellPath(Path row, const SheetColumn& column) {
    for (const std::string& key : column.keys) {
        row = std::move(row) / key;
    }
    return row;
}

} // namespace frostline
