#pragma once

#include <QCommandLineOption>
#include <QList>

namespace frostline::cli {

struct Flag : QCommandLineOption {
    using QCommandLineOption::QCommandLineOption;

    /// Any other is refused when it is given twice.
    bool isRepeatable = false;
};

inline Flag repeatable(Flag flag) {
    flag.isRepeatable = true;
    return flag;
}

} // namespace frostline::cli

/// The flags that Arguments reads, for commands to list.
namespace frostline::cli::flags {

Flag set();
Flag seed();
Flag seeds(const QString& byDefault);
Flag depth();
/// `--bot` with what weakens it.
QList<Flag> bot();
QList<Flag> handicaps();
Flag threads();
Flag events();
Flag csv();
QList<Flag> startOptions();

} // namespace frostline::cli::flags
