#include "core/run/state_field.h"

namespace frostline {
namespace {

constexpr ProblemKind impossibleState{"bad_state",
                                      FROSTLINE_TR("No run of this project can come to this.")};

} // namespace

void StateField::require(bool holds) const {
    if (isRead() && !holds) {
        source().fail(impossibleState);
    }
}

int StateField::readNumber(int low, int high) {
    int number = 0;
    losable([&] { number = source().integer(low, high); },
            [&] { number = std::clamp(source().integer(), low, high); });
    return number;
}

std::string StateField::currentId(const Path& table, std::string id) const {
    return carrying_ != nullptr ? carrying_->currentId(table, std::move(id)) : id;
}

std::string Carrying::currentId(const Path& table, std::string id) const {
    for (const std::vector<Rename>& together : renames) {
        const auto rename = std::ranges::find(together, table / id, &Rename::from);
        id = rename != together.end() ? rename->newId : id;
    }
    return id;
}

void StateField::noteLoss(const Problem& problem) {
    if (carrying_ == nullptr) {
        throw Problem(problem);
    }
    carrying_->losses.push_back(problem);
}

} // namespace frostline
