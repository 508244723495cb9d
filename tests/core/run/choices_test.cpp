#include "core/content/references.h"
#include "core/lab/run_trace.h"
#include "core/lab/surveys/choice_odds.h"
#include "core/replay/command_json.h"
#include "core/replay/event_json.h"
#include "core/rules/json_field.h"
#include "core/rules/option_weights.h"
#include "core/rules/table_weights.h"
#include "core/run/carrying.h"
#include "core/run/offers.h"
#include "core/run/state_description.h"
#include "tests/support/drawn_run.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <nlohmann/json.hpp>

using namespace frostline;
using namespace frostline::test;

namespace {

Assignments shrine() {
    return {R"(counters.coins={"start": 3})",
            R"(choices.shrine={"skip": true, "options": {"study": {"effects": "learn lunge"},)"
            R"("prune": {"if": "$coins >= 5", "effects": "spend coins 5; forget"}}})"};
}

Session atTheShrine(const Assignments& edits = {}) {
    return {minimalRules(drawnFloor({"<...>"}, shrine() + edits)), 1, {.offer = "shrine"}};
}

/// By the command's JSON, as a script gives it.
std::optional<Refusal> choose(Session& run, const nlohmann::json& option) {
    const nlohmann::json line = {{"command", "choose"}, {"option", option}};
    return run.apply(readCommand(JsonField(line), run.game.rules()));
}

int coinsOf(const Session& run) {
    return run.state().hero.counters[0];
}

} // namespace

class ChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void theLastPageIsNeverForgotten() {
        Session run =
            atTheShrine({R"(choices.shrine.options={"purge": {"effects": "forget 50"}})"});
        QVERIFY(!choose(run, "purge"));
        while (run.state().offer) {
            QVERIFY(!run.apply(Choose{run.state().deck.front()}));
        }
        QCOMPARE(run.state().deck.size(), 1U);
    }

    void theRunWaitsAndAFailingOptionIsShownButNotTaken() {
        Session run = atTheShrine();
        QVERIFY(eventJson(run.log.events().back(), run.game.rules(), {})
                    .find(R"("choice":"shrine","options":[)") != std::string::npos);
        QCOMPARE(run.state().offer->options.size(), 2U);
        QCOMPARE(run.apply(Wait{}), Refusal::Choosing);
        QCOMPARE(choose(run, "prune"), Refusal::ConditionFails);
        QCOMPARE(choose(run, "page.lunge"), Refusal::NotOnOffer);
        QCOMPARE(choose(run, "study"), std::nullopt);
        QCOMPARE(kitOf(run.game.rules(), run.state()).deck["lunge"], 2);
        QCOMPARE(choose(run, nullptr), Refusal::NotChoosing);
    }

    void aChoiceThatMustBeMadeCanBeLeftOnlyIfNothingCanBeTaken() {
        Session run = atTheShrine({"choices.shrine.skip=false"});
        QCOMPARE(choose(run, nullptr), Refusal::MustChoose);
        run = atTheShrine({"choices.shrine.skip=false", "choices.shrine.options.study.weight=0"});
        QCOMPARE(choose(run, nullptr), std::nullopt);
    }

    void aShopSellsEachOnceAndComesBackAfterAPageIsForgotten() {
        Session run =
            atTheShrine({"counters.coins.start=9", "items.tonic={}", "items.tonic.quantity=2",
                         R"(choices.shrine={"show": 9, "stay_open": true, "currency": "coins",)"
                         R"("items": {"price": 3, "table": {"tonic": 1}},)"
                         R"("pages": {"table": {"step": 1}, "prices": {"step": 2}}})"});
        QCOMPARE(choose(run, "prune"), std::nullopt);
        QCOMPARE(choose(run, nullptr), Refusal::MustChoose);
        QCOMPARE(stateText(*readState(stateText(run.game), run.game.sharedRules())),
                 stateText(run.game));
        QCOMPARE(choose(run, "page.cleave"), std::nullopt);
        QCOMPARE(choose(run, "prune"), Refusal::NotOnOffer);
        QCOMPARE(choose(run, "item.tonic"), std::nullopt);
        QCOMPARE(choose(run, "page.step"), Refusal::CannotPay);
        QCOMPARE(choose(run, nullptr), std::nullopt);
        Kit kit = kitOf(run.game.rules(), run.state());
        QVERIFY(!kit.deck.contains("cleave") && kit.items["tonic"] == 2 && coinsOf(run) == 1);
        QVERIFY(!run.state().offer && run.state().pack.identified().size() == 1);
    }

    void anOfferInBattleWaitsAndVictoryEffectsFollow() {
        Session run(
            minimalRules(drawnFloor(
                {"<w..>"},
                shrine() + duel("offer shrine; gain coins 1; damage 10 * $coins", "") +
                    Assignments{"battle.on_victory=gain coins 10",
                                "enemies.wisp.on_victory=gain coins $coins; offer shrine"})),
            1);
        run.apply(Move{Direction::East});
        QVERIFY(!run.apply(PlayPage{run.battle().piles.hand.front()}));
        QVERIFY(!run.state().battle);
        QCOMPARE(coinsOf(run), 28);
        QVERIFY(!choose(run, nullptr) && !choose(run, nullptr) && !run.state().offer);
    }

    void choicesThatOfferEachOtherComeToAnEnd() {
        Session run = atTheShrine(
            {"choices.shrine.options.study.effects=offer shrine; offer shrine; gain coins 9999"});
        int answers = 0;
        for (; run.state().offer; ++answers) {
            choose(run, "study");
        }
        QCOMPARE(answers, maxOffersInARow);
        QCOMPARE(coinsOf(run), maxAmount);
    }

    void anOpenOfferAndItsCountersFollowRenames() {
        const Session run = atTheShrine();
        const Project renamed =
            withRenamed(withRenamed(run.game.rules().project, {"counters", "coins"}, "gold"),
                        {"choices", "shrine", "options", "study"}, "read");
        QCOMPARE(renamed.choices.find("shrine")->options.find("prune")->condition, "$gold >= 5");
        const Result<CarriedGame> carried = carryInto(run.game, compile(renamed));
        QVERIFY(carried && carried->losses.empty());
        QCOMPARE(carried->game.state().hero.counters[0], 3);
        QCOMPARE(carried->game.state().offer->options.size(), 2U);
    }

    void theComputedChancesAreThoseOfTheDraws() {
        const std::vector<double> exact =
            chancesOfBeingShown(std::vector<std::int64_t>{1, 2, 0, 3}, 2);
        QVERIFY(std::abs(exact[0] - 5.0 / 12) + std::abs(exact[1] - 11.0 / 15) + exact[2] +
                    std::abs(exact[3] - 0.85) <
                1e-8);
        const auto rules = minimalRules(
            shrine() +
            Assignments{"choices.shrine.show=2", R"(items.rare={"rarity": "rare"})",
                        R"(tables.loot={"items": {"rare": 1}, "pages": {"step": 1, "vault": 3}})",
                        "choices.shrine.pages.table.loot=4", "choices.shrine.items.table.rare=10"});
        const ChoiceRules& choice = rules->choices[ChoiceId(0)];
        const std::vector<std::int64_t> weights = optionWeightsAt(*rules, choice, 1);
        const std::int64_t unit = weights[0] / 2;
        QCOMPARE(weights, (std::vector{2 * unit, 2 * unit, 2 * unit, 6 * unit, 3 * unit}));
        std::vector<double> shares(weights.size());
        RandomStream stream({1}, Purpose::Choices);
        for (int draw = 0; draw < 5000; ++draw) {
            std::ranges::for_each(drawOptions(*rules, choice, 1, stream),
                                  [&](OptionId id) { shares[id.index()] += 1.0 / 5000; });
        }
        QVERIFY(std::ranges::equal(
            shares, chancesOfBeingShown(weights, 2),
            [](double drawn, double chance) { return std::abs(drawn - chance) < 0.025; }));
    }

    void aTableMovedIntoANamedOneGivesTheSameFloors() {
        const Session named(
            minimalRules({R"(tables.all={"monsters": {"rat": 3, "wisp": {"1": 1, "3": 4}}})",
                          R"(zones.cellars.monsters.table={"all": 7})"}),
            5);
        QCOMPARE(stateHash(named.game), stateHash(Session(minimalRules(), 5).game));
    }

    void thePickRateCountsAShopOnce() {
        const auto rules = minimalRules(
            drawnFloor({"<>"}, shrine() + Assignments{"zones.cellars.last_depth=1",
                                                      "choices.shrine.stay_open=true"}));
        const RunLedger ledger =
            observeRun(*Start::prepare(rules, {.offer = "shrine"}), {1}, BotKind::Random).ledger;
        QVERIFY(ledger.options[0].offered == 1 && ledger.options[0].chosen == 0);
        QVERIFY(ledger.options[1].offered == 1 && ledger.options[1].chosen == 1);
    }
};

FROSTLINE_TEST(ChoicesTest)
#include "choices_test.moc"
