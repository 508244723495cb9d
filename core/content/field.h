#pragma once

#include "core/base/named_enum.h"
#include "core/base/path.h"
#include "core/content/curve.h"
#include "core/content/entity.h"
#include "core/effects/effect_context.h"

#include <any>
#include <functional>
#include <memory>
#include <variant>

namespace frostline {

/// What a field holds. The comment names its type in a Leaf.
enum class FieldKind {
    Integer,    ///< int
    Decimal,    ///< Decimal
    Flag,       ///< bool
    Choice,     ///< std::string: one of the keys of `choices`
    Text,       ///< std::string
    Notes,      ///< std::string of several lines
    Properties, ///< std::string: a JSON object
    Look,       ///< std::string
    Effects,    ///< std::string in the effect grammar
    Reference,  ///< std::string: an id from `refersTo`, or empty for none
    LocalText,  ///< LocalText
    Colour,     ///< Colour
    Curve,      ///< Curve
    Tags,       ///< std::vector<std::string>
    Rows,       ///< std::vector<std::string>: the tiles of a level
    Record,     ///< no leaf: `members` are its fields
    Table       ///< no leaf: `entry()` describes each of its entries
};

/// The value of any field but a record or a table.
using Leaf = std::variant<int, Decimal, bool, std::string, LocalText, Colour, Curve,
                          std::vector<std::string>>;

struct Range {
    Decimal low;
    Decimal high;

    bool contains(Decimal value) const { return low <= value && value <= high; }
};

/// A field matters only while a Choice beside it has one of some values.
struct Relevance {
    std::string_view choiceKey;
    std::vector<std::string_view> values;
};

/// The part of a field's description that is written out in the `*_fields.cpp` files.
struct FieldInfo {
    Label label = "";
    Label help = "";
    Label unit = "";
    /// A value outside it is a design problem. A curve's points and a colour's parts obey it too.
    std::optional<Range> range;
    /// The top-level tables whose ids a Reference holds, or that a Table is keyed by.
    std::vector<std::string_view> refersTo;
    EffectContext context = EffectContext::Anywhere;
    std::optional<Relevance> onlyWhen;
    /// A Reference without which its table entry means nothing: deleting the entity deletes that.
    bool essential = false;
    /// Has no effect on play: names, notes, looks. Forms may put such fields aside.
    bool cosmetic = false;
    /// Not saved while it has its default, so that files from before it came keep their bytes.
    bool sparse = false;
    /// Text that is a condition on floors.
    bool isFloorCondition = false;
    /// A table whose entries come and go by painting a level, and have no ids.
    bool isPainted = false;
    /// Seldom set, so it gets no column where a form lists the entries of its table.
    bool staysOutOfTables = false;
};

/// Reads and writes one C++ type without knowing it. Only Node and MutableNode use it.
struct FieldStorage {
    std::function<std::any(const void*)> copy;
    std::function<void(void*, const std::any&)> assign;
    std::function<Leaf(const void*)> leaf;
    std::function<void(void*, Leaf)> setLeaf;
    std::function<std::vector<std::string>(const void*)> entryIds;

    /// Only for a sparse field.
    std::function<bool(const void*)> isDefault;
    // From the record or table that holds the field; only a table's entry uses the key.
    std::function<const void*(const void*, const std::string&)> find;
    std::function<void*(void*, const std::string&)> edit;
    std::function<void(void*, const std::string&)> erase;
};

/// The one description of a field. Loading, saving, range checks, forms, `--set`, renaming and
/// finding uses all work from it. Its default is its member's initial value.
struct Field : FieldInfo {
    /// Empty for a table's entry and for the project itself.
    std::string key;
    FieldKind kind = FieldKind::Record;
    /// A record that may be absent, such as an enemy's `intents`.
    bool optional = false;
    std::span<const EnumName> choices;
    std::vector<Field> members;
    FieldStorage storage;

    bool isLeaf() const { return kind != FieldKind::Record && kind != FieldKind::Table; }
    /// Whether it describes an entity, an Intent or a trait, or the project itself.
    bool isNamed() const { return key.empty() && child("name") != nullptr; }
    const Field& entry() const { return members.front(); }
    /// A record's member, or a table's entry whatever the key; otherwise null.
    const Field* child(std::string_view childKey) const;
    std::vector<std::string> memberKeys() const;
};

const Field& projectField();

/// The description of what is at the path in any project that has it; null if none can.
const Field* fieldAt(const Path& path);

} // namespace frostline
