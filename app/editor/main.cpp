#include "core/base/words.h"
#include "editor/files/run_file.h"
#include "editor/files/seeds.h"
#include "editor/jobs/scheduler.h"
#include "editor/text/language.h"
#include "editor/text/problem_text.h"
#include "editor/window/game_window.h"
#include "editor/window/main_window.h"
#include "editor/window/project_files.h"
#include "editor/window/theme.h"
#include "editor/window/welcome_strip.h"
#include "widgets/icons.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

#include <csignal>
#include <iostream>

namespace frostline {
namespace {

constexpr int badUsage = 2;

struct Program {
    Q_DECLARE_TR_FUNCTIONS(Program)
};

/// What the command line asks for.
struct Request {
    Project project;
    QString fileName;
    /// The last project if it no longer opens, or one with conflict markers: the window says why,
    /// or asks about them.
    QString unreadableProject;
    QString replay;
    std::shared_ptr<const Ruleset> replayRules;
    bool playsAlone = false;
    bool wantsWelcome = false;
    /// A seed or a depth was given.
    bool isTest = false;
    std::optional<Seed> seed;
    int depth = 1;
};

[[noreturn]] void refuse(const QString& message) {
    std::cerr << "frostline: " << message.toStdString() << '\n';
    std::exit(badUsage);
}

/// The window reads the run itself, off the GUI thread.
void readReplayHeader(Request& request, const QString& fileName) {
    if (request.playsAlone) {
        refuse(Program::tr("--play takes a project. Open a replay without it."));
    }
    const Result<ReplayFile> header = loadReplayHeader(fileName);
    if (!header) {
        refuse(fileName + ": " + problemLine(header.problem()));
    }
    request.replay = fileName;
    request.replayRules = header->replay.start.sharedRules();
}

std::optional<Problem> readProjectFile(Request& request, const QString& fileName) {
    Result<Project> loaded = loadProject(fileName);
    if (!loaded) {
        return loaded.problem();
    }
    request.project = *std::move(loaded);
    request.fileName = QFileInfo(fileName).absoluteFilePath();
    return std::nullopt;
}

/// Failing that, the replay's own project or the sample.
void readLastProject(Request& request) {
    if (const QString last = recentProjects().value(0); QFileInfo::exists(last)) {
        const std::optional<Problem> problem = readProjectFile(request, last);
        if (!problem) {
            return;
        }
        if (request.playsAlone) {
            refuse(last + ": " + problemLine(*problem));
        }
        request.unreadableProject = last;
    }
    request.project =
        request.replayRules ? request.replayRules->project : newProject(ProjectTemplate::Sample);
}

void readFiles(Request& request, const QStringList& files) {
    if (files.size() > 1) {
        refuse(Program::tr("Only one file can be opened, but %1 were given.").arg(files.size()));
    }
    if (files.isEmpty()) {
        readLastProject(request);
    } else if (QFileInfo(files.front()).isDir() && !request.playsAlone) {
        request.replay = files.front();
        readLastProject(request);
    } else if (isReplayFile(files.front())) {
        // A replay opens beside the last project, to be tried on that.
        readReplayHeader(request, files.front());
        readLastProject(request);
    } else if (const std::optional<Problem> problem = readProjectFile(request, files.front())) {
        if (request.playsAlone || problem->kind.code != "merge_marker") {
            refuse(files.front() + ": " + problemLine(*problem));
        }
        request.unreadableProject = files.front();
        request.project = newProject(ProjectTemplate::Sample);
    }
}

void readSeedAndDepth(Request& request, const QCommandLineParser& parser) {
    if (parser.isSet("seed")) {
        request.seed = parseSeed(parser.value("seed").toStdString());
        if (!request.seed) {
            refuse(Program::tr("--seed: A seed cannot be empty."));
        }
    }
    const std::string depth = fullWidthToAscii(parser.value("depth").toStdString());
    bool isNumber = false;
    request.depth = QString::fromStdString(depth).toInt(&isNumber);
    if (!isNumber) {
        refuse(Program::tr("--depth: “%1” is not a whole number.").arg(parser.value("depth")));
    }
    const Problems problems = optionProblems(*compile(request.project), {.depth = request.depth});
    if (!problems.empty()) {
        refuse("--depth: " + problemMessage(problems.front()));
    }
}

/// Needs no display. Exits after `--help` and `--version`, and on bad usage.
Request readCommandLine(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    useLanguage(rememberedLanguage());
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Program::tr("Edits a roguelike's design, and plays it as it stands."));
    parser.addPositionalArgument(
        "FILE",
        Program::tr(
            "A project or a replay. By default the last project, or else a copy of the sample."),
        "[FILE]");
    parser.addOptions(
        {{{"h", "help"}, Program::tr("Show this help.")},
         {"play",
          Program::tr(
              "Show play mode alone: its title screen, or with --seed or --depth a test run.")},
         {"seed", Program::tr("Any number or text. A test run's is random by default."), "S"},
         {"depth", Program::tr("The depth to show, or with --play to start at."), "D", "1"}});
    parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments())) {
        refuse(Program::tr("%1 See --help.").arg(parser.errorText()));
    }
    if (parser.isSet("help")) {
        parser.showHelp();
    }
    if (parser.isSet("version")) {
        parser.showVersion();
    }
    Request request{.playsAlone = parser.isSet("play"),
                    .isTest = parser.isSet("seed") || parser.isSet("depth")};
    request.wantsWelcome = parser.positionalArguments().isEmpty() && !WelcomeStrip::wasDismissed();
    readFiles(request, parser.positionalArguments());
    readSeedAndDepth(request, parser);
    return request;
}

void dressApplication() {
    useLanguage(rememberedLanguage());
    QApplication::setDesktopFileName("frostline");
    QApplication::setWindowIcon(appIcon("frostline"));
    applyPalette(rememberedTheme());
}

int playAlone(const Request& request, int argc, char** argv) {
    const std::shared_ptr<const Ruleset> rules = compile(request.project);
    const Result<Start> start = Start::prepare(rules, {.depth = request.depth});
    if (request.isTest && !start) {
        refuse(request.fileName + ": " + problemLine(start.problem()));
    }
    const QApplication application(argc, argv);
    dressApplication();
    applyStyleSheet(rememberedTheme());
    GameWindow window;
    if (!request.isTest) {
        window.showTitle(rules, request.fileName);
    } else if (const auto problem = window.start(*start, request.seed.value_or(randomSeed()))) {
        refuse(request.fileName + ": " + problemLine(*problem));
    }
    window.show();
    return QApplication::exec();
}

int runEditor(const Request& request) {
    Document document(request.project, request.fileName);
    Viewpoint viewpoint(document);
    if (request.isTest) {
        viewpoint.set(request.seed.value_or(viewpoint.seed()), request.depth);
    } else {
        viewpoint.restore();
    }
    MainWindow window({document, viewpoint});
    window.restoreLayout();
    applyStyleSheet(rememberedTheme());
    if (request.wantsWelcome) {
        window.welcome();
    }
    window.show();
    window.files().offerRecovery();
    if (!request.unreadableProject.isEmpty() && !document.isModified()) {
        window.files().open(request.unreadableProject);
    }
    if (!request.replay.isEmpty()) {
        window.files().open(request.replay);
    }
    return QApplication::exec();
}

int edit(const Request& request, int argc, char** argv) {
    const QApplication application(argc, argv);
    dressApplication();
    const int status = runEditor(request);
    // All work has been cancelled, and none of it writes a file. What is slow to notice is cut off.
    if (!Scheduler::instance().waitUntilIdle(std::chrono::milliseconds(200))) {
        std::_Exit(status);
    }
    return status;
}

} // namespace
} // namespace frostline

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // Past a limit on file size, a save should fail and say so, not end the editor.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QCoreApplication::setOrganizationName("Frostline");
    QCoreApplication::setApplicationName("frostline");
    QCoreApplication::setApplicationVersion(FROSTLINE_VERSION);
    const frostline::Request request = frostline::readCommandLine(argc, argv);
    return request.playsAlone ? frostline::playAlone(request, argc, argv)
                              : frostline::edit(request, argc, argv);
}
