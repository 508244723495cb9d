#include "editor/exchange/sheets/sheet.h"

#include <algorithm>

namespace frostline {

using Holds = SheetColumn::Holds;

std::span<const EnumName> namesOf(SheetTable) {
    static constexpr EnumName names[] = {{"enemies", FROSTLINE_TR("Enemies")},
                                         {"intents", FROSTLINE_TR("Intents")},
                                         {"pages", FROSTLINE_TR("Pages")},
                                         {"items", FROSTLINE_TR("Items")}};
    return names;
}

Sheet::Sheet(SheetTable table) : table_(table) {
    if (table == SheetTable::Intents) {
        columns_.push_back({Holds::Enemy, "enemy"});
    }
    columns_.push_back({Holds::Id, "id"});
    addColumns(fieldAt(tableOf("any"))->entry(), {});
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

Path Sheet::root() const {
    return Path() / keyOf(table_ == SheetTable::Intents ? SheetTable::Enemies : table_);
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

std::vector<Path> Sheet::rows(const Project& project) const {
    std::vector<Path> rows;
    for (const std::string& id : Node(project).at(root()).keys()) {
        if (table_ != SheetTable::Intents) {
            rows.push_back(root() / id);
            continue;
        }
        for (const std::string& intent : Node(project).at(tableOf(id)).keys()) {
            rows.push_back(tableOf(id) / intent);
        }
    }
    return rows;
}

Path Sheet::rowOf(const Path& place) const {
    const Path table = tableOf(place.size() > 1 ? place[1] : "");
    return place.size() > table.size() && place.startsWith(table) ? place.prefix(table.size() + 1)
                                                                  : Path();
}

Path Sheet::tableOf(const std::string& enemy) const {
    return table_ == SheetTable::Intents ? root() / enemy / "intents" / "pool" : root();
}

Path cellPath(Path row, const SheetColumn& column) {
    for (const std::string& key : column.keys) {
        row = std::move(row) / key;
    }
    return row;
}

} // namespace frostline
