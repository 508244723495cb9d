#include "editor/files/seeds.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace frostline {

Seed randomSeed() {
    return {QRandomGenerator::global()->bounded(1U, 1'000'000'000U)};
}

Seed dailySeed(const QDateTime& moment) {
    return {moment.toUTC().toString("yyyyMMdd").toULongLong()};
}

} // namespace frostline
