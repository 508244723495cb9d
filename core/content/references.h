#pragma once

#include "core/content/node.h"

namespace frostline {

/// One place where a project names an entity.
struct Reference {
    enum class Form { TableKey, Value, EffectText };

    /// The table entry, or the field that holds the id.
    Path path;
    Form form = Form::Value;
    /// The top-level tables in which the id may be.
    std::vector<std::string_view> tables;
    std::string id;
    /// Play never meets it: its weight or count is 0 throughout, or its field is not in use.
    bool dormant = false;
    /// In effect text: where the id stands, and the action that it follows unless it is a `$name`.
    TextPlace place;
    std::optional<Action> action;

    /// The path of the entity named, such as `enemies.rat`; nothing if the id dangles.
    std::optional<Path> resolve(const Project& project) const;
    /// What means nothing without the entity: `path`, or the whole placement that has that field.
    Path extent() const;
};

/// Every reference in the part of a project that `node`, at `path`, is.
std::vector<Reference> referencesIn(const Node& node, const Path& path);

/// Those in effect text that stands, or is being typed, at `path`.
std::vector<Reference> referencesInEffects(std::string_view text, const Path& path);
/// Where the project names the entity at `entity`, such as `enemies.rat`.
std::vector<Reference> usesOf(const Project& project, const Path& entity);

/// The same for every entity that has any, in one pass.
std::map<Path, std::vector<Reference>> usesByEntity(const Project& project);

/// The path of an entity of another table that has this one's id, where the two tables are named in
/// the same places and so could not be told apart.
std::optional<Path> namesakeOf(const Project& project, const Path& entity);

/// Whether the text has the form of an id: `[a-z][a-z0-9_]*`.
bool isValidId(std::string_view id);

/// Why `id` cannot be given to a new or renamed entry of the table at `table`, if it cannot.
std::optional<Problem> newIdProblem(const Project& project, const Path& table,
                                    const std::string& id);
/// The same, for an id whether or not it is taken.
std::optional<Problem> idFormProblem(const Path& table, const std::string& id);

/// `wanted` if the table can take it, or else the first of `wanted_2`, `wanted_3`… that it can.
std::string unusedId(const Project& project, const Path& table, const std::string& wanted);

/// Makes one reference name another id. A table row must not take the key of another.
Project withRedirected(Project project, const Reference& use, const std::string& newId);

/// Gives a table entry a new id, and rewrites every use of it.
Project withRenamed(Project project, const Path& entry, const std::string& newId);

/// Whether it is absent or a Reference to nothing, as `withDeleted` leaves the uses of an entry.
bool holdsNothing(const Node& node);

/// The reverse of `withDeleted`: puts back the entry as `earlier` has it, with the uses that have
/// gone and whatever it uses in turn. The table that holds it must be there.
Project withUndeleted(Project project, const Project& earlier, const Path& entry);

/// Removes a table entry, the table rows that name it and the fields that choose it. Effect text
/// that names it is left for the designer to mend.
Project withDeleted(Project project, const Path& entry);

} // namespace frostline
