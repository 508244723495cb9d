#include "editor/jobs/scheduler.h"
#include "tests/support/data_folder.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    const frostline::test::DataFolder data;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Frostline");
    // Tests neither read nor write the user's settings.
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    // The sample's goals would keep a core busy beside every test.
    QSettings().setValue("checksGoals", false);
    const int status = frostline::test::runTests(argc, argv);
    frostline::Scheduler::instance().waitUntilIdle();
    return status;
}
