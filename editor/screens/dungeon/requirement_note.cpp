#include "editor/screens/dungeon/requirement_note.h"

#include "editor/forms/controls.h"
#include "editor/screens/common/chances.h"
#include "editor/text/core_text.h"

namespace frostline {

RequirementNote::RequirementNote() {
    setObjectName("requirementNote");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    hide();
}

void RequirementNote::setDesign(const std::shared_ptr<const Ruleset>& rules, int depth) {
    if (rules == rules_ && depth == depth_) {
        return;
    }
    std::tie(rules_, depth_) = std::tie(rules, depth);
    task_.cancel();
    const DepthRules* here = rules->atDepth(depth);
    const bool applies = here != nullptr && !here->level &&
                         !rules->zones[here->zone].requirement.empty() &&
                         floorErrors(*rules, depth).empty();
    setVisible(applies);
    setEnabled(false);
    if (applies) {
        task_.start([this, rules, depth](const BackgroundTask::Progress& progress) {
            RequirementTally tally;
            for (std::uint64_t seed = 1; seed <= seedCount && progress.goesOn(); ++seed) {
                std::ignore = tally.tryCandidate(*rules, {seed}, depth, 0);
            }
            return [this, tally] { showTally(tally); };
        });
    }
}

void RequirementNote::showTally(const RequirementTally& tally) {
    const auto share = [&](int count) {
        return percentText(static_cast<double>(count) / std::max(tally.floors, 1));
    };
    QStringList lines = {tr("Of %L1 floors as first made, %2 meet the requirement.")
                             .arg(tally.floors)
                             .arg(share(tally.accepted))};
    const std::vector<RequirementPart>& parts =
        rules_->zones[rules_->atDepth(depth_)->zone].requirement;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        lines << "• " +
                     tr("“%1” rejects %2").arg(toQt(parts[part].text), share(tally.rejected[part]));
    }
    const bool isTooStrict = tally.accepted * 10 < tally.floors;
    if (isTooStrict) {
        lines << tr("That is under one in ten, so some seeds may find no floor.");
    }
    setTextRole(this, isTooStrict ? TextRole::Warning : TextRole::Plain);
    setText(lines.join('\n'));
    setEnabled(true);
}

} // namespace frostline
