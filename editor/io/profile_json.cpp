#include "editor/io/profile_json.h"

#include "editor/text/core_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace frostline {
namespace {

constexpr auto profileFormat = "frostline-profile";
constexpr int profileVersion = 1;
/// Leaves room for what further runs add.
constexpr int largestCount = 1'000'000'000;

constexpr ProblemKind badSyntax{"bad_syntax", FROSTLINE_TR("Core", "This is not valid JSON: %1.")};
constexpr ProblemKind badValue{
    "bad_profile", FROSTLINE_TR("Core", "This value is missing, or not one that a profile holds.")};
constexpr ProblemKind newerProfile{
    newerProfileCode,
    FROSTLINE_TR("Core", "It is of version %1, from a later release of Frostline.")};

/// A value in the file. Reading it as what it is not notes the fault, unless there is one already.
class Value {
public:
    Value(QJsonValue json, Path path, std::optional<Problem>& fault)
        : json_(std::move(json)), path_(std::move(path)), fault_(fault) {}

    Value operator[](const std::string& key) const {
        require(json_.isObject());
        return {json_[toQt(key)], path_ / key, fault_};
    }

    bool isNull() const { return json_.isNull(); }

    std::vector<Value> list() const {
        require(json_.isArray());
        std::vector<Value> values;
        for (const auto& element : json_.toArray()) {
            values.emplace_back(element, path_ / std::to_string(values.size()), fault_);
        }
        return values;
    }

    int count() const {
        const int number = json_.toInt(-1);
        require(number >= 0 && number <= largestCount);
        return number;
    }

    std::string text() const {
        require(json_.isString());
        return json_.toString().toStdString();
    }

    QDateTime time() const {
        QDateTime time = QDateTime::fromString(json_.toString(), Qt::ISODate);
        require(time.isValid());
        return time;
    }

    template <class Parsed>
    Parsed parsedBy(std::optional<Parsed> (*parse)(std::string_view)) const {
        const std::optional<Parsed> parsed = parse(text());
        require(parsed.has_value());
        return parsed.value_or(Parsed());
    }

    void require(bool isSound) const {
        if (!isSound && !fault_) {
            fault_ = Problem{.kind = badValue, .path = path_};
        }
    }

private:
    QJsonValue json_;
    Path path_;
    std::optional<Problem>& fault_;
};

RunSummary runIn(const Value& run) {
    return {.id = run["id"].text(),
            .kind = run["kind"].parsedBy(enumFromKey<RunKind>),
            .seed = run["seed"].parsedBy(parseSeed),
            .time = run["time"].time(),
            .outcome = run["outcome"].parsedBy(enumFromKey<Outcome>),
            .cause = toQt(run["cause"].text()),
            .depth = run["depth"].count(),
            .battlesWon = run["battles_won"].count(),
            .score = run["score"].count(),
            .commands = run["commands"].count(),
            .hash = run["hash"].text()};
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

std::vector<RunSummary> runsIn(const Value& list) {
    std::vector<RunSummary> runs;
    std::ranges::transform(list.list(), std::back_inserter(runs), runIn);
    return runs;
}

QJsonArray jsonOf(const std::vector<RunSummary>& runs) {
    QJsonArray list;
    for (const RunSummary& run : runs) {
        list.append(jsonOf(run));
    }
    return list;
}

Profile profileIn(const Value& root) {
    const Value career = root["career"];
    Profile profile{.career = {.runs = career["runs_finished"].count(),
                               .victories = career["victories"].count(),
                               .battlesWon = career["battles_won"].count(),
                               .deepestDepth = career["deepest_depth"].count(),
                               .bestScore = career["best_score"].count()},
                    .runsAbandoned = career["runs_abandoned"].count(),
                    .bestRuns = runsIn(root["best_runs"]),
                    .history = runsIn(root["history"])};
    for (const Value& id : root["unlocks"].list()) {
        profile.unlocks.insert(id.text());
    }
    if (!root["current_run"].isNull()) {
        profile.currentRun = runIn(root["current_run"]);
    }
    return profile;
}

} // namespace

Result<Profile> readProfile(std::string_view text) {
    QJsonParseError error;
    const QJsonObject json =
        QJsonDocument::fromJson(QByteArray(text.data(), std::ssize(text)), &error).object();
    if (error.error != QJsonParseError::NoError) {
        const auto lineFeeds = std::ranges::count(text.substr(0, error.offset), '\n');
        return Problem{.kind = badSyntax,
                       .arguments = {error.errorString().toStdString()},
                       .place = {.line = static_cast<int>(lineFeeds) + 1}};
    }
    std::optional<Problem> fault;
    const Value root(json, {}, fault);
    root["format"].require(root["format"].text() == profileFormat);
    const int version = root["version"].count();
    if (!fault && version > profileVersion) {
        return Problem{.kind = newerProfile, .arguments = {std::to_string(version)}};
    }
    root["version"].require(version == profileVersion);
    Profile profile = profileIn(root);
    if (fault) {
        return *fault;
    }
    return profile;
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
