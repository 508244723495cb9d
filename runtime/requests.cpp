#include "runtime/requests.h"

#include "core/content/strict_json.h"
#include "core/replay/command_json.h"
#include "core/replay/recording.h"
#include "core/run/items.h"

#include <nlohmann/json.hpp>

namespace frostline {
namespace {

constexpr ProblemKind noSeed{"wrong_type", "This must be a seed in quotes: a number or a word."};
constexpr ProblemKind badSkill{"out_of_range", "This must be a number from 0 to 1, such as 0.8."};
constexpr ProblemKind noStack{"not_carried", "The pack has no such stack, or “item” is given too."};

/// A stored state lends its own, so that the run goes on as it would have.
Seed seedOf(const JsonField& settings) {
    const JsonField stored = settings["options"]["state"]["seed"];
    const std::optional<Seed> seed =
        parseSeed((settings["seed"] || !stored ? settings["seed"] : stored).required().text());
    if (!seed) {
        settings["seed"].fail(noSeed);
    }
    return *seed;
}

} // namespace

HostedRun startRun(const std::shared_ptr<const Ruleset>& rules, std::string_view settings,
                   EventLog& log) {
    nlohmann::json json = valueOrThrow(parseStrictJson(settings));
    const JsonField header(json);
    header.allowOnly({"seed", "options", "kind", "id", "started", "bot", "tester"});
    const Seed seed = seedOf(header);
    json.emplace("kind", keyOf(RunKind::Test));
    json.emplace("program", FROSTLINE_VERSION);
    const Start start = valueOrThrow(Start::prepare(rules, readOptions(header["options"])));
    const Game game = valueOrThrow(Game::begin(start, seed, log));
    return {Recording(start, game, readRunLabel(header)).replay(), game};
}

BotSettings readBotSettings(std::string_view settings) {
    const nlohmann::json json = valueOrThrow(parseStrictJson(settings));
    const JsonField fields(json);
    fields.allowOnly({"bot", "skill", "ignore"});
    BotSettings bot(fields["bot"] ? fields["bot"].named<BotKind>() : BotKind::Greedy);
    const double skill = fields["skill"] ? fields["skill"].number() : 1;
    if (skill < 0 || skill > 1) {
        fields["skill"].fail(badSkill);
    }
    bot.skill = Chance::fromDouble(skill);
    for (const JsonField& system : fields["ignore"].list()) {
        bot.ignore(system.named<GameSystem>());
    }
    return bot;
}

RecordedCommand readHostCommand(std::string_view command, const Game& game) {
    nlohmann::json json = valueOrThrow(parseStrictJson(command));
    const JsonField line(json);
    if (const JsonField stack = line["stack"]) {
        const std::vector<Pack::Stack>& stacks = game.state().pack.stacks();
        if (stack.integer(0) >= std::ssize(stacks) || line["item"]) {
            stack.fail(noStack);
        }
        json["item"] = game.rules().items[stacks[stack.integer()].item].id;
        json.erase("stack");
    }
    return {.command = readCommand(line, game.rules()), .milliseconds = line["ms"].integer(0)};
}

nlohmann::ordered_json hostCommandJson(const Command& command, const Game& game) {
    nlohmann::ordered_json json = commandJson(command, game.rules());
    const auto* use = std::get_if<UseItem>(&command);
    if (use != nullptr && !isKnown(game.rules(), game.state(), use->item)) {
        const std::vector<Pack::Stack>& stacks = game.state().pack.stacks();
        json.erase("item");
        json["stack"] = std::ranges::find(stacks, use->item, &Pack::Stack::item) - stacks.begin();
    }
    return json;
}

} // namespace frostline
