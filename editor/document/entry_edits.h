#pragma once

#include "core/content/clipping.h"
#include "editor/document/document.h"
#include "editor/document/entry_templates.h"

namespace frostline {

// The edits that change which table entries and optional records there are. Each is one step.

/// Creates a table entry or an optional record, with values that work as they are.
void addEntry(Document& document, const Path& entry);
/// One or more, to a table that is keyed by other entities.
void addRows(Document& document, const Path& table, const std::vector<std::string>& ids);
void addEntryFrom(Document& document, const Path& entry, const EntryTemplate& source);
/// Creates an enemy from the template for a cell of the roster, and returns its id.
std::string addEnemy(Document& document, SeatType seat, IntentStyle style);
/// Creates a small vault that has no problems.
void addVault(Document& document, const std::string& id);
void duplicateEntry(Document& document, const Path& entry, const std::string& newId);
/// Adds the entity that `writeClipping` made the text from, as `withPasted` does. A zone that would
/// overlap another or leave a gap goes below the deepest. A failure changes nothing.
Result<Pasted> pasteEntry(Document& document, const Path& table, std::string_view text);
/// Rewrites every use too.
void renameEntry(Document& document, const Path& entry, const std::string& newId);
/// Removes a table entry or an optional record, and the rows and choices that name it.
void deleteEntry(Document& document, const Path& entry);

} // namespace frostline
