#pragma once

#include "editor/io/balance/report_json.h"
#include "editor/pages/balance/balance_tab.h"
#include "editor/pages/balance/dial_picker.h"

namespace frostline {

/// A tab that plays variants of the design, which differ in the values of some fields and all
/// start with one kit.
class DialTab : public BalanceTab {
    Q_OBJECT

protected:
    using BalanceTab::BalanceTab;

    /// Differs whenever the tab's own inputs do.
    virtual QStringList inputs() const = 0;
    /// For `createWork`, once it has found them sound.
    void noteInputs() { playedInputs_ = inputs(); }
    bool hasSameInputs() const override { return playedInputs_ == inputs(); }
    /// Nothing, and a refusal, if the picker is at fault.
    std::optional<DialRange> rangeIn(const DialPicker& picker);

    void presentWith(const Setup& setup);
    /// Of a variant that was played.
    Start startOn(const Project& variant) const;
    Setting playedSetting() const;

private:
    QStringList playedInputs_;
    StartOptions options_;
};

} // namespace frostline
