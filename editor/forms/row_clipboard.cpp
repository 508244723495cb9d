#include "editor/forms/row_clipboard.h"

#include "core/base/words.h"
#include "core/content/node.h"
#include "editor/document/candidates.h"
#include "editor/text/core_text.h"
#include "editor/text/typed_leaf.h"

#include <QStringList>

namespace frostline {
namespace {

constexpr ProblemKind noRows{
    "nothing_to_paste",
    FROSTLINE_TR("It holds no rows. Each line must be an id, a tab and a value.")};
constexpr ProblemKind notForTable{"unknown_id",
                                  FROSTLINE_TR("“%1” is nothing that this table can list.")};

} // namespace

QString rowsText(const Project& project, const Path& table) {
    const Node rows = Node(project).at(table);
    QString text;
    for (const std::string& id : rows.keys()) {
        text += toQt(id) + '\t' + leafText(rows.child(id).leaf()) + '\n';
    }
    return text;
}

Result<Project> withRowsPasted(Project project, const Path& table, const QString& text) {
    std::vector<std::string> ids;
    std::ranges::transform(candidatesFor(project, table), std::back_inserter(ids),
                           [](const Path& entity) { return entity.back(); });
    int pasted = 0;
    int number = 0;
    for (const QString& line : text.split('\n')) {
        ++number;
        const std::string id = line.section('\t', 0, 0).trimmed().toLower().toStdString();
        if (line.trimmed().isEmpty() || (id == "id" && pasted == 0)) {
            continue;
        }
        if (std::ranges::count(ids, id) == 0) {
            return Problem{.kind = notForTable,
                           .arguments = {id.substr(0, 80)},
                           .suggestion = nearestWord(id, ids),
                           .place = {number}};
        }
        const QString value = line.section('\t', 1, 1).trimmed();
        const MutableNode row = MutableNode(project).at(table / id);
        const Result<Leaf> leaf = parseLeaf(row.field(), value.isEmpty() ? "1" : value,
                                            Node(project).at(table / id).leaf());
        if (!leaf) {
            Problem problem = leaf.problem();
            problem.place = {number};
            return problem;
        }
        row.setLeaf(*leaf);
        ++pasted;
    }
    return pasted > 0 ? Result(std::move(project)) : Problem{noRows};
}

} // namespace frostline
