#include "editor/play/panel/test_bar.h"

#include "editor/play/play_session.h"
#include "editor/play/theme.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"
#include "widgets/menu_offer.h"
#include "widgets/tool_tips.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>

namespace frostline {
namespace {

constexpr ProblemKind otherProject{"other_project",
                                   FROSTLINE_TR("It was recorded on another project.")};

QToolButton* barButton(const QString& name) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

TestBar::TestBar(PlaySession& session)
    : session_(session), controls_(newRow({}, {.spacing = 3})), position_(plainLabel("position")),
      note_(plainLabel("testNote")), noteButton_(barButton("useNote")) {
    setObjectName("testBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addSteps(false);
    position_->setAlignment(Qt::AlignCenter);
    position_->setToolTip(tr("The commands given so far, and all that you can step through"));
    controls_->addWidget(position_);
    addSteps(true);

    controls_->addSpacing(6);
    botMove_ = addButton({}, tr("Bot's move"), Qt::Key_F4, [this] { session_.askBot(); });
    botPlays_ = addButton({}, tr("Bot plays"), Qt::SHIFT | Qt::Key_F4,
                          [this] { session_.setBotPlaying(!session_.isBotPlaying()); });
    botPlays_->setCheckable(true);
    auto* bots = new QComboBox;
    bots->setAccessibleName(tr("Bot"));
    bots->setFocusPolicy(Qt::NoFocus);
    for (const BotKind kind :
         {BotKind::Random, BotKind::Greedy, BotKind::Planner, BotKind::Expert}) {
        bots->addItem(labelText(kind));
    }
    bots->setCurrentIndex(static_cast<int>(BotKind::Greedy));
    controls_->addWidget(bots);
    controls_->addStretch();

    note_->setWordWrap(true);
    layOutRow(this, {controls_, {newRow({{note_, 1}, noteButton_}), 1}}, {QMargins(8, 4, 8, 4), 4});

    connect(bots, &QComboBox::currentIndexChanged, this,
            [this](int row) { session_.setBot(static_cast<BotKind>(row)); });
    connect(noteButton_, &QToolButton::clicked, this, &TestBar::useNote);
    connect(&session, &PlaySession::settled, this, &TestBar::showPosition);
    connect(&session, &PlaySession::botPlayingChanged, this, &TestBar::showPosition);
    connect(&session, &PlaySession::started, this, [this] {
        error_.reset();
        isFloorOutdated_ = isEdited_ = false;
        report(Problems());
    });
    connect(&session, &PlaySession::recorded, this, [this] {
        isFloorOutdated_ = session_.run()->live().isFloorOutdated();
        report(Problems());
    });
    connect(&session, &PlaySession::landed, this, [this] {
        isFloorOutdated_ = session_.run()->live().isFloorOutdated();
        showNote();
    });
}

KeyList TestBar::keys() {
    return {{tr("Alt+Left, Right"), tr("Back or forward by a command")},
            {tr("Alt+Up, Down"), tr("By a round")},
            {tr("Alt+PgUp, PgDn"), tr("By a battle")},
            {tr("F4, Shift+F4"), tr("A bot makes one move, or plays on")},
            {tr("Right click, F2"), tr("Open its definition")}};
}

QToolButton* TestBar::addButton(const QString& icon, const QString& text, QKeyCombination keys,
                                const std::function<void()>& use) {
    QToolButton* button = barButton(icon);
    button->setIcon(icon.isEmpty() ? QIcon() : playIcon(icon));
    button->setText(text);
    button->setToolTip(
        tr("%1 (%2)").arg(text, QKeySequence(keys).toString(QKeySequence::NativeText)));
    offerInMenu(button, text);
    connect(button, &QToolButton::clicked, this, use);
    controls_->addWidget(button);
    buttons_.emplace_back(keys, button);
    return button;
}

void TestBar::addSteps(bool isForward) {
    const auto add = [&](Stride stride, const QString& icon, const QString& text, Qt::Key key) {
        (isForward ? forward_ : backward_)
            << addButton(icon, text, Qt::ALT | key, [this, stride, isForward] {
                   const LiveRun& live = session_.run()->live();
                   seek(isForward ? live.positionAfter(stride) : live.positionBefore(stride));
               });
    };
    if (isForward) {
        add(Stride::Command, "next", tr("Forward a Command"), Qt::Key_Right);
        add(Stride::Round, "step_forward", tr("Forward a Round"), Qt::Key_Down);
        add(Stride::Battle, "to_end", tr("Forward a Battle"), Qt::Key_PageDown);
    } else {
        add(Stride::Battle, "to_start", tr("Back a Battle"), Qt::Key_PageUp);
        add(Stride::Round, "step_back", tr("Back a Round"), Qt::Key_Up);
        add(Stride::Command, "previous", tr("Back a Command"), Qt::Key_Left);
    }
}

void TestBar::addPlacing(QAction* action) {
    QToolButton* button = barButton("placing");
    button->setIcon(playIcon("fit"));
    button->setAccessibleName(action->iconText());
    button->setToolTip(action->toolTip());
    connect(button, &QToolButton::clicked, action, &QAction::trigger, Qt::QueuedConnection);
    controls_->addWidget(button);
}

bool TestBar::press(QKeyCombination keys) {
    const auto found =
        std::ranges::find(buttons_, keys, &std::pair<QKeyCombination, QToolButton*>::first);
    if (found != buttons_.end()) {
        found->second->click();
    }
    return found != buttons_.end();
}

void TestBar::changeRules(const std::shared_ptr<const Ruleset>& rules) {
    const Result<Problems> losses =
        rules->project.id == session_.game()->rules().project.id
            ? session_.change([&](LiveRun& live) { return live.changeRules(rules); })
            : Problem{.kind = otherProject};
    error_ = losses ? std::nullopt : std::optional(losses.problem());
    isEdited_ = true;
    report(losses ? *losses : Problems());
}

void TestBar::retry() {
    if (const std::optional<int> opening = session_.run()->live().lastOpening()) {
        seek(*opening);
    }
}

void TestBar::seek(int position) {
    session_.setBotPlaying(false);
    report(session_.change([position](LiveRun& live) { return live.seek(position); }));
}

void TestBar::useNote() {
    if (error_) {
        emit placeChosen(Path(error_->path));
    } else {
        isFloorOutdated_ = false;
        report(session_.change(&LiveRun::enterFloorAnew));
    }
}

void TestBar::report(const Result<Problems>& losses) {
    losses_ = losses ? *losses : Problems{losses.problem()};
    showNote();
}

void TestBar::showPosition() {
    const LiveRun& live = session_.run()->live();
    position_->setText(live.position() < live.length()
                           ? tr("%1 / %2").arg(live.position()).arg(live.length())
                           : QString::number(live.position()));
    // The buttons must stay under the pointer while it steps.
    position_->setMinimumWidth(position_->fontMetrics().horizontalAdvance(
                                   tr("%1 / %2").arg(live.length()).arg(live.length())) +
                               8);
    for (QToolButton* button : std::as_const(backward_)) {
        button->setEnabled(live.position() > 0);
    }
    for (QToolButton* button : std::as_const(forward_)) {
        button->setEnabled(live.position() < live.length());
    }
    botMove_->setEnabled(!live.game().state().isOver());
    botPlays_->setEnabled(!live.game().state().isOver());
    botPlays_->setChecked(session_.isBotPlaying());
}

void TestBar::showNote() {
    constexpr qsizetype mostShown = 2;
    QStringList all;
    if (error_) {
        all << tr("The game runs on the last good rules. %1").arg(problemLine(*error_));
    } else if (isFloorOutdated_ && !session_.game()->state().battle) {
        all << tr("This floor would now be made differently.");
    }
    noteButton_->setVisible(error_ ? !error_->path.empty() : !all.isEmpty());
    noteButton_->setText(error_ ? tr("Show") : tr("Enter it anew"));
    offerInMenu(noteButton_, noteButton_->text());
    for (const Problem& loss : losses_) {
        all << problemLine(loss);
    }
    QStringList shown = all.mid(0, mostShown);
    if (all.size() > mostShown) {
        shown << tr("(%1 more; point here for all.)").arg(all.size() - mostShown);
    }
    const QString usual = isEdited_ ? tr("The game is running on your edits.")
                                    : tr("Edits count at once. Right-click a thing to edit it.");
    note_->setText(all.isEmpty() ? usual : shown.join(' ').simplified());
    note_->setToolTip(plainToolTip(all.join('\n')));
    const Tone tone = error_ ? Tone::Bad : all.isEmpty() ? Tone::Quiet : Tone::Warning;
    if (const QString sheet = "color: " + colourOf(tone).name(); note_->styleSheet() != sheet) {
        note_->setStyleSheet(sheet);
    }
}

void TestBar::resizeEvent(QResizeEvent*) {
    const bool hasRoomBeside = width() > 2 * controls_->sizeHint().width();
    auto* box = static_cast<QBoxLayout*>(layout());
    box->setDirection(hasRoomBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    box->setSpacing(hasRoomBeside ? 16 : 4);
}

} // namespace frostline
