#pragma once

#include "editor/exchange/reports/report_json.h"
#include "editor/screens/balance/balance_tab.h"
#include "editor/screens/balance/swept_field_picker.h"

namespace frostline {

/// A tab that plays variants of the design, which differ in the values of some fields and all
/// start with one kit.
class SweptFieldTab : public BalanceTab {
    Q_OBJECT

protected:
    using BalanceTab::BalanceTab;

    /// Differs whenever the tab's own inputs do.
    virtual QStringList inputs() const = 0;
    /// For `createWork`, once it has found them valid.
    void noteInputs() { playedInputs_ = inputs(); }
    bool hasSameInputs() const override { return playedInputs_ == inputs(); }
    /// Nothing, and a refusal, if the picker is at fault.
    std::optional<SweptFieldRange> rangeIn(const SweptFieldPicker& picker);

    void presentWith(const StartOptions& options, std::int64_t stalledRuns);
    /// Of a variant that was played.
    Start startOn(const Project& variant) const;
    Setting playedSetting() const;

private:
    QStringList playedInputs_;
    StartOptions options_;
};

} // namespace frostline
