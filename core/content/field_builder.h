#pragma once

#include "core/content/field.h"
#include "core/content/spawn_table.h"
#include "core/content/table.h"

#include <type_traits>

/// What the `*_fields.cpp` files use to tie descriptions to C++ members.
namespace frostline::fields {

constexpr Range between(int low, int high) {
    return {Decimal::whole(low), Decimal::whole(high)};
}

inline constexpr Range zeroToOne = between(0, 1);
inline constexpr Range amounts = between(0, maxAmount);
inline constexpr Range weights = between(0, maxWeight);

template <class Type>
Field describeType(FieldKind kind, FieldInfo info) {
    Field field{std::move(info)};
    field.kind = kind;
    field.storage.copy = [](const void* data) { return std::any(*static_cast<const Type*>(data)); };
    field.storage.assign = [](void* data, const std::any& value) {
        *static_cast<Type*>(data) = std::any_cast<const Type&>(value);
    };
    return field;
}

template <class Type>
inline constexpr FieldKind usualKind = std::is_enum_v<Type> ? FieldKind::Choice : FieldKind::Tags;
template <>
inline constexpr FieldKind usualKind<int> = FieldKind::Integer;
template <>
inline constexpr FieldKind usualKind<Decimal> = FieldKind::Decimal;
template <>
inline constexpr FieldKind usualKind<bool> = FieldKind::Flag;
template <>
inline constexpr FieldKind usualKind<std::string> = FieldKind::Text;
template <>
inline constexpr FieldKind usualKind<LocalText> = FieldKind::LocalText;
template <>
inline constexpr FieldKind usualKind<Colour> = FieldKind::Colour;
template <>
inline constexpr FieldKind usualKind<Curve> = FieldKind::Curve;

template <class Type>
Field leaf(FieldInfo info, FieldKind kind = usualKind<Type>) {
    Field field = describeType<Type>(kind, std::move(info));
    if constexpr (std::is_enum_v<Type>) {
        field.choices = namesOf(Type{});
        field.storage.leaf = [](const void* data) -> Leaf {
            return std::string(keyOf(*static_cast<const Type*>(data)));
        };
        field.storage.setLeaf = [](void* data, const Leaf& key) {
            *static_cast<Type*>(data) = enumFromKey<Type>(std::get<std::string>(key)).value();
        };
    } else {
        field.storage.leaf = [](const void* data) -> Leaf {
            return *static_cast<const Type*>(data);
        };
        field.storage.setLeaf = [](void* data, Leaf value) {
            *static_cast<Type*>(data) = std::get<Type>(std::move(value));
        };
    }
    return field;
}

template <class Entry>
Field table(FieldInfo info, Field entry) {
    entry.storage.find = [](const void* data, const std::string& id) -> const void* {
        return static_cast<const Table<Entry>*>(data)->find(id).get();
    };
    entry.storage.edit = [](void* data, const std::string& id) -> void* {
        return &static_cast<Table<Entry>*>(data)->edit(id);
    };
    entry.storage.erase = [](void* data, const std::string& id) {
        static_cast<Table<Entry>*>(data)->erase(id);
    };
    Field field = describeType<Table<Entry>>(FieldKind::Table, std::move(info));
    field.members.push_back(std::move(entry));
    field.storage.entryIds = [](const void* data) {
        std::vector<std::string> ids;
        for (const auto& [id, value] : *static_cast<const Table<Entry>*>(data)) {
            ids.push_back(id);
        }
        return ids;
    };
    return field;
}

/// The description of a struct. Fields are saved and shown in the order they are added.
template <class Struct>
class Record {
public:
    explicit Record(FieldInfo info)
        : field_(describeType<Struct>(FieldKind::Record, std::move(info))) {}

    template <class Type, class Owner>
    void add(const char* key, Type Owner::*member, FieldInfo info,
             FieldKind kind = usualKind<Type>) {
        nest(key, member, leaf<Type>(std::move(info), kind));
    }

    /// Adds a member that is described already: a record or a table.
    template <class Type, class Owner>
    void nest(const char* key, Type Owner::*member, Field field) {
        field.storage.find = [member](const void* data, const std::string&) -> const void* {
            return &(static_cast<const Struct*>(data)->*member);
        };
        field.storage.edit = [member](void* data, const std::string&) -> void* {
            return &(static_cast<Struct*>(data)->*member);
        };
        if constexpr (std::equality_comparable<Type>) {
            if (field.sparse) {
                field.storage.isDefault = [usual = Struct().*member](const void* data) {
                    return *static_cast<const Type*>(data) == usual;
                };
            }
        }
        append(key, std::move(field));
    }

    template <class Type>
    void nestOptional(const char* key, std::optional<Type> Struct::*member, Field field) {
        field.optional = true;
        field.storage.find = [member](const void* data, const std::string&) -> const void* {
            const std::optional<Type>& value = static_cast<const Struct*>(data)->*member;
            return value ? &*value : nullptr;
        };
        field.storage.edit = [member](void* data, const std::string&) -> void* {
            std::optional<Type>& value = static_cast<Struct*>(data)->*member;
            return value ? &*value : &value.emplace(Type{});
        };
        field.storage.erase = [member](void* data, const std::string&) {
            (static_cast<Struct*>(data)->*member).reset();
        };
        append(key, std::move(field));
    }

    Field done() { return std::move(field_); }

private:
    void append(const char* key, Field field) {
        field.key = key;
        field_.members.push_back(std::move(field));
    }

    Field field_;
};

} // namespace frostline::fields
