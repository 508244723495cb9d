#include "editor/files/profile_json.h"

#include "core/content/strict_json.h"
#include "core/rules/json_field.h"
#include "editor/text/core_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

constexpr auto profileFormat = "frostline-profile";
constexpr int profileVersion = 1;
/// Leaves room for what further runs add.
constexpr int largestCount = 1'000'000'000;

constexpr ProblemKind badValue{"bad_profile",
                               FROSTLINE_TR("This value is not one that a profile holds.")};
constexpr ProblemKind newerProfile{
    newerProfileCode, FROSTLINE_TR("It is of version %1, from a later release of Frostline.")};

int countIn(const JsonField& field) {
    return field.required().integer(0, largestCount);
}

template <class Value>
Value validValue(const JsonField& field, const std::optional<Value>& parsed) {
    if (!parsed) {
        field.fail(badValue);
    }
    return *parsed;
}

QDateTime timeIn(const JsonField& field) {
    const QDateTime time = QDateTime::fromString(toQt(field.required().text()), Qt::ISODate);
    return validValue(field, time.isValid() ? std::optional(time) : std::nullopt);
}

RunSummary runIn(const JsonField& run) {
    return {.id = run["id"].required().text(),
            .kind = run["kind"].named<RunKind>(),
            .seed = validValue(run["seed"], parseSeed(run["seed"].required().text())),
            .time = timeIn(run["time"]),
            .outcome = run["outcome"].named<Outcome>(),
            .cause = toQt(run["cause"].required().text()),
            .depth = countIn(run["depth"]),
            .battlesWon = countIn(run["battles_won"]),
            .score = countIn(run["score"]),
            .commands = countIn(run["commands"]),
            .hash = run["hash"].required().text()};
}

QJsonValue jsonOf(const RunSummary& run) {
    return QJsonObject{{"id", toQt(run.id)},
                       {"kind", toQt(keyOf(run.kind))},
                       {"seed", toQt(run.seed.toString())},
                       {"time", run.time.toUTC().toString(Qt::ISODate)},
                       {"outcome", toQt(keyOf(run.outcome))},
                       {"cause", run.cause},
                       {"depth", run.depth},
                       {"battles_won", run.battlesWon},
                       {"score", run.score},
                       {"commands", run.commands},
                       {"hash", toQt(run.hash)}};
}

std::vector<RunSummary> runsIn(const JsonField& list) {
    std::vector<RunSummary> runs;
    std::ranges::transform(list.required().list(), std::back_inserter(runs), runIn);
    return runs;
}

QJsonArray jsonOf(const std::vector<RunSummary>& runs) {
    QJsonArray list;
    for (const RunSummary& run : runs) {
        list.append(jsonOf(run));
    }
    return list;
}

void checkHeader(const JsonField& root) {
    if (root["format"].text() != profileFormat) {
        root["format"].fail(badValue);
    }
    if (const int version = root["version"].integer(1, largestCount); version > profileVersion) {
        root.fail(newerProfile, {std::to_string(version)});
    }
}

Profile profileIn(const JsonField& root) {
    checkHeader(root);
    const JsonField career = root["career"];
    Profile profile{.career = {.runs = countIn(career["runs_finished"]),
                               .victories = countIn(career["victories"]),
                               .battlesWon = countIn(career["battles_won"]),
                               .deepestDepth = countIn(career["deepest_depth"]),
                               .bestScore = countIn(career["best_score"])},
                    .runsAbandoned = countIn(career["runs_abandoned"]),
                    .bestRuns = runsIn(root["best_runs"]),
                    .history = runsIn(root["history"])};
    for (const JsonField& id : root["unlocks"].required().list()) {
        profile.unlocks.insert(id.text());
    }
    if (root["current_run"]) {
        profile.currentRun = runIn(root["current_run"]);
    }
    return profile;
}

} // namespace

Result<Profile> readProfile(std::string_view text) {
    const Result<nlohmann::json> file = parseStrictJson(text);
    if (!file) {
        return file.problem();
    }
    return caught([&] { return profileIn(JsonField(*file)); });
}

std::string writeProfile(const Profile& profile) {
    const Career& career = profile.career;
    QJsonArray unlocks;
    for (const std::string& id : profile.unlocks) {
        unlocks.append(toQt(id));
    }
    const QJsonObject root{
        {"format", profileFormat},
        {"version", profileVersion},
        {"career", QJsonObject{{"runs_finished", career.runs},
                               {"runs_abandoned", profile.runsAbandoned},
                               {"victories", career.victories},
                               {"battles_won", career.battlesWon},
                               {"deepest_depth", career.deepestDepth},
                               {"best_score", career.bestScore}}},
        {"best_runs", jsonOf(profile.bestRuns)},
        {"history", jsonOf(profile.history)},
        {"unlocks", unlocks},
        {"current_run", profile.currentRun ? jsonOf(*profile.currentRun) : QJsonValue()}};
    return QJsonDocument(root).toJson().toStdString();
}

} // namespace frostline
