#include "editor/jobs/playtest_report.h"

#include "core/content/project_hash.h"
#include "core/lab/run_trace.h"
#include "editor/files/files.h"
#include "editor/files/run_file.h"

#include <QCoreApplication>

#include <set>

namespace frostline {
namespace {

struct PlaytestText {
    Q_DECLARE_TR_FUNCTIONS(frostline::PlaytestText)
};

constexpr std::size_t mostSharedSeeds = 20;

/// What has to be known of all the files before any is played.
struct RunCensus {
    /// By file.
    std::vector<bool> isCopy;
    /// The seeds that most runs share.
    std::set<std::uint64_t> sharedSeeds;
};

std::set<std::uint64_t> mostShared(const std::map<std::uint64_t, int>& runsBySeed) {
    std::vector<std::pair<std::uint64_t, int>> counts(runsBySeed.begin(), runsBySeed.end());
    std::ranges::stable_sort(counts, std::greater<>(), &std::pair<std::uint64_t, int>::second);
    std::set<std::uint64_t> seeds;
    for (const auto& [seed, runs] : counts) {
        if (runs > 1 && seeds.size() < mostSharedSeeds) {
            seeds.insert(seed);
        }
    }
    return seeds;
}

RunCensus censusOf(const QStringList& files, int threads, const SeedProgress& progress) {
    struct Longest {
        qsizetype file = 0;
        int commands = 0;
    };
    RunCensus census{std::vector<bool>(files.size())};
    std::map<std::pair<std::string, std::uint64_t>, Longest> runs;
    std::map<std::uint64_t, int> runsBySeed;
    const auto read = [&](qsizetype index) {
        const Result<std::string> bytes = readFile(files[index], maxRunBytes);
        return bytes ? readHeading(*bytes) : bytes.problem();
    };
    const auto isSound = [&](qsizetype index) {
        return static_cast<bool>(loadWholeReplay(files[index]));
    };
    const auto count = [&](qsizetype index, const Result<RunHeading>& heading) {
        if (!heading) {
            return;
        }
        const Longest own{index, heading->commands};
        // Bots' runs have no id.
        Longest longest =
            heading->id.empty()
                ? own
                : runs.try_emplace({heading->id, heading->startHash}, own).first->second;
        if (longest.file == index) {
            ++runsBySeed[heading->seed.value];
        } else if (own.commands > longest.commands ? isSound(index) : !isSound(longest.file)) {
            census.isCopy[longest.file] = true;
            runs[{heading->id, heading->startHash}] = own;
        } else {
            census.isCopy[index] = true;
        }
    };
    forEachFile(
        files, threads, [&](std::uint64_t) { return progress(0); }, read, count);
    census.sharedSeeds = mostShared(runsBySeed);
    return census;
}

StartKind startKindOf(const Start& start) {
    return start.isSingleFight() ? StartKind::Fight
           : start.options() == StartOptions{.unlocks = start.options().unlocks}
               ? StartKind::WholeRun
               : StartKind::Other;
}

/// The report of this file alone.
PlaytestReport reportOnFile(const PlaytestRequest& request, const RunCensus& census, int index) {
    const QString& path = request.files[index];
    const Result<Replay> replay = loadWholeReplay(path);
    if (!replay) {
        return {.skipped = {{path, replay.problem()}}};
    }
    if (census.isCopy[index]) {
        return {.copies = 1};
    }
    WalkKeeper walks(replay->start, index, census.sharedSeeds.contains(replay->seed.value));
    const Result<ObservedRun> run = observeReplay(*replay, Counting::Usual, [&](const Game& game) {
        if (request.bot) {
            walks.read(game);
        }
    });
    if (!run) {
        return {.skipped = {{path, run.problem()}}};
    }
    const int unfinished = run->outcome == Outcome::Unfinished ? 1 : 0;
    if (run->end.cheated && !request.countsCheated) {
        return {.cheated = 1};
    }
    if (unfinished > 0 && !request.countsUnfinished) {
        return {.unfinished = 1};
    }
    VersionReport one{playHash(run->rules->project),
                      startKindOf(replay->start),
                      path,
                      run->rules,
                      {},
                      unfinished};
    const Observations figures = figuresIn(*run);
    one.report.add(replay->seed, figures);
    if (request.bot) {
        const Seed number{static_cast<std::uint64_t>(index)};
        one.details = {
            .walks = walks.walks(), .timings = timingsOf(*replay, index), .runs = {index}};
        one.details.people.add(number, figures);
        one.details.bot.add(number,
                            figuresIn(observeRun(replay->start, replay->seed, *request.bot)));
    }
    return {.versions = {std::move(one)}};
}

void addVersion(const VersionReport& one, std::vector<VersionReport>& versions) {
    const auto same = std::ranges::find_if(versions, [&](const VersionReport& known) {
        return known.design == one.design && known.startKind == one.startKind;
    });
    if (same == versions.end()) {
        versions.push_back(one);
        return;
    }
    same->report += one.report;
    same->unfinished += one.unfinished;
    PlaytestDetails& details = same->details;
    details.people += one.details.people;
    details.bot += one.details.bot;
    addWalks(details.walks, one.details.walks);
    addTimings(details.timings, one.details.timings);
    details.runs.insert(details.runs.end(), one.details.runs.begin(), one.details.runs.end());
}

} // namespace

std::span<const EnumName> namesOf(StartKind) {
    static constexpr EnumName names[] = {{"whole_runs", FROSTLINE_TR("whole runs")},
                                         {"fights", FROSTLINE_TR("single fights")},
                                         {"other", FROSTLINE_TR("other starts")}};
    return names;
}

QString PlaytestReport::leftOutText() const {
    QStringList sentences;
    for (const auto& [count, sentence] :
         {std::pair(cheated, PlaytestText::tr("Left out for cheats: %1.")),
          {unfinished, PlaytestText::tr("Left out as unfinished: %1.")},
          {copies, PlaytestText::tr("Left out as copies of another file's run: %1.")}}) {
        if (count > 0) {
            sentences << sentence.arg(count);
        }
    }
    return sentences.join(' ');
}

PlaytestReport reportOnPlaytests(const PlaytestRequest& request, int threads,
                                 const SeedProgress& progress) {
    const RunCensus census = censusOf(request.files, threads, progress);
    PlaytestReport sum;
    forEachFile(
        request.files, threads, progress,
        [&](qsizetype index) { return reportOnFile(request, census, static_cast<int>(index)); },
        [&](qsizetype, const PlaytestReport& one) {
            for (const VersionReport& version : one.versions) {
                addVersion(version, sum.versions);
            }
            sum.cheated += one.cheated;
            sum.unfinished += one.unfinished;
            sum.copies += one.copies;
            sum.skipped.insert(sum.skipped.end(), one.skipped.begin(), one.skipped.end());
        });
    std::ranges::stable_sort(sum.versions, std::greater<>(),
                             [](const VersionReport& version) { return version.report.runs; });
    return sum;
}

Likeness likenessOfFiles(const QStringList& files, int threads, const SeedProgress& progress) {
    constexpr qsizetype battles = 200;
    const qsizetype count = std::min(files.size(), battles / 2);
    QStringList sample;
    for (qsizetype index = 0; index < count; ++index) {
        sample << files[index * files.size() / count];
    }
    const auto compare = [&](qsizetype index) {
        Result<Replay> replay = loadWholeReplay(sample[index]);
        const Result<Playback> playback =
            replay ? Playback::load(*std::move(replay)) : replay.problem();
        return playback ? likenessIn(*playback, static_cast<int>(battles / count),
                                     static_cast<int>(index))
                        : Likeness();
    };
    Likeness sum;
    forEachFile(
        sample, threads, [&](std::uint64_t done) { return progress(done * 100 / count); }, compare,
        [&](qsizetype, const Likeness& one) { addLikeness(sum, one); });
    return sum;
}

} // namespace frostline
