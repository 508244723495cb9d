#pragma once

#include <QTemporaryDir>

namespace frostline::test {

/// While it exists, profiles, saves, recent runs and bug reports go to an empty folder of its own,
/// also for the programs that are started meanwhile.
class DataFolder {
public:
    DataFolder();
    ~DataFolder();

    QString path() const { return folder_.path(); }

private:
    QTemporaryDir folder_;
    QByteArray previous_;
};

} // namespace frostline::test
