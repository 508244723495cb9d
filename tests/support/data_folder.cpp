#include "tests/support/data_folder.h"

#include <QStandardPaths>

namespace frostline::test {
namespace {

constexpr auto variable = "XDG_DATA_HOME";

} // namespace

DataFolder::DataFolder() : previous_(qgetenv(variable)) {
    qputenv(variable, QFile::encodeName(path()));
    if (!folder_.isValid() ||
        !QStandardPaths::writableLocation(QStandardPaths::AppDataLocation).startsWith(path())) {
        qFatal("The tests would write to the user's own data folder.");
    }
}

DataFolder::~DataFolder() {
    qputenv(variable, previous_);
}

} // namespace frostline::test
