#include "editor/text/event_text.h"
#include "tests/support/test_projects.h"
#include "tests/support/test_registry.h"

#include <QTest>

using namespace frostline;

class EventTextTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Ruleset> rules_ = test::minimalRules({"enemies.rat.name=<b>%2 Rat"});
    Who player_;
    Who rat_{rules_->enemies.find("rat")};

    QString textOf(const Event& event) const {
        return messageOf({{.depth = 2}, event}, *rules_).value_or(Message()).text;
    }

private slots:
    void damageGivesItsNumbersAndNamesStayAsTheyAre() {
        QCOMPARE(textOf(event::Damaged{rat_, player_, 3, 0, 0, 3, 2}),
                 "You hit <b>%2 Rat for 3 (2 HP left).");
        QCOMPARE(textOf(event::Damaged{player_, rat_, 8, 1, 2, 5, 40}),
                 "<b>%2 Rat hits you for 8. Defence stops 1. Block absorbs 2. "
                 "You lose 5 HP (40 left).");
        QCOMPARE(textOf(event::Damaged{player_, player_, 4, 0, 0, 4, 9}),
                 "You lose 4 HP (9 left).");
        QCOMPARE(textOf(event::RunEnded{Outcome::Death, *rat_.enemy}),
                 "Killed by <b>%2 Rat at depth 2.");
    }

    void nothingIsSaidOfWhatIsNotSeen() {
        for (const bool seen : {true, false}) {
            const Who rat{.enemy = rat_.enemy, .seen = seen};
            for (const Event& event :
                 std::vector<Event>{event::DoorOpened{rat}, event::Damaged{rat, player_, 1},
                                    event::Died{rat}, event::Healed{rat, 1},
                                    event::BlockGained{rat, 1}, event::Damaged{player_, rat, 1}}) {
                QCOMPARE(textOf(event).contains("Rat"), seen);
            }
        }
    }
};

FROSTLINE_TEST(EventTextTest)
#include "event_text_test.moc"
