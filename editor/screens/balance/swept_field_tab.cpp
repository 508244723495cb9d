#include "editor/screens/balance/swept_field_tab.h"

namespace frostline {

std::optional<SweptFieldRange> SweptFieldTab::rangeIn(const SweptFieldPicker& picker) {
    const std::variant<SweptFieldRange, QString> choice = picker.choice();
    if (const auto* fault = std::get_if<QString>(&choice)) {
        refuse(*fault);
        return std::nullopt;
    }
    return std::get<SweptFieldRange>(choice);
}

void SweptFieldTab::presentWith(const StartOptions& options, std::int64_t stalledRuns) {
    options_ = options;
    present(playedScenario().caption(*playedRules(), stalledRuns));
}

Start SweptFieldTab::startOn(const Project& variant) const {
    return *Start::prepare(compile(variant, playedRules().get()), options_);
}

Setting SweptFieldTab::playedSetting() const {
    return Setting::of(*playedRules(), options_, playedScenario().bot, playedScenario().seeds);
}

} // namespace frostline
