#include "editor/pages/balance/dial_tab.h"

namespace frostline {

std::optional<DialRange> DialTab::rangeIn(const DialPicker& picker) {
    const std::variant<DialRange, QString> choice = picker.choice();
    if (const auto* fault = std::get_if<QString>(&choice)) {
        refuse(*fault);
        return std::nullopt;
    }
    return std::get<DialRange>(choice);
}

void DialTab::presentWith(const Setup& setup) {
    options_ = setup.options;
    present(playedScenario().caption(*playedRules(), setup));
}

Start DialTab::startOn(const Project& variant) const {
    return *Start::prepare(compile(variant, playedRules().get()), options_);
}

Setting DialTab::playedSetting() const {
    return Setting::of(*playedRules(), options_, playedScenario().bot, playedScenario().seeds);
}

} // namespace frostline
