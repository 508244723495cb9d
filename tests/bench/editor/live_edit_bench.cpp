#include "core/bots/bot.h"
#include "editor/window/theme.h"
#include "tests/bench/editor/timed_editor.h"
#include "tests/bench/ratio.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_replays.h"

namespace frostline::bench {
namespace {

/// How many commands take a bot on seed 1 to the twentieth of a battle.
int commandsToMidFight(const std::shared_ptr<const Ruleset>& rules) {
    test::Session run(rules, 1);
    Bot bot(BotKind::Greedy, run.state().seed);
    for (int inBattle = 0; inBattle < 20; inBattle = run.state().battle ? inBattle + 1 : 0) {
        run.apply(bot.nextCommand(PlayerView(run.game)));
    }
    return run.state().commands;
}

/// An edit to the wisp's HP, with or without a fight against it that a bot has played some way.
Job editingWisp(bool isFighting) {
    const auto editor =
        std::make_shared<Editor>(test::firstSample({"enemies.wisp.hp=900", "player.hp=900"}));
    const Path field{"enemies", "wisp", "hp"};
    // Wide enough for the screen to keep all its panes beside the game.
    editor->window.resize(2800, 900);
    editor->window.reveal(field);
    if (isFighting) {
        editor->window.takeOver(test::botReplay(editor->document.rules(), 1, {},
                                                commandsToMidFight(editor->document.rules())));
    }
    finishFrame();
    return [editor, field] {
        editor->document.setLeaf(field, 900 + editor->document.history().count() % 2 + 1);
        finishFrame();
    };
}

std::vector<Ratio> ratios() {
    applyTheme(Theme::Dark);
    return {{"an edit beside a battle of 20 commands / with no game", editingWisp(true),
             editingWisp(false), atMostTimesAsLong(2)}};
}

const Group group("live_edit", ratios);

} // namespace
} // namespace frostline::bench
