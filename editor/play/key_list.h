#pragma once

#include <QList>
#include <QString>

namespace frostline {

/// Keys, each with what it does.
using KeyList = QList<std::pair<QString, QString>>;

} // namespace frostline
