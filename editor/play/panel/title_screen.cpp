#include "editor/play/panel/title_screen.h"

#include "editor/files/run_slot.h"
#include "editor/files/seeds.h"
#include "editor/play/panel/career_tabs.h"
#include "editor/play/theme.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace frostline {
namespace {

constexpr int menuWidth = 300;

Seed todaysSeed() {
    return dailySeed(QDateTime::currentDateTimeUtc());
}

QString summaryOf(const Save& save) {
    if (!save.game) {
        return TitleScreen::tr("The save is damaged.");
    }
    const GameState& state = save.game->state();
    const QString summary =
        (state.battle ? TitleScreen::tr("In battle at depth %1 · HP %2 · seed %3")
                      : TitleScreen::tr("Depth %1 · HP %2 · seed %3"))
            .arg(state.depth)
            .arg(state.hero.actor.hp)
            .arg(state.seed.value);
    return save.replay->label.kind == RunKind::Daily ? labelText(RunKind::Daily) + " · " + summary
                                                     : summary;
}

QString warningAbout(const Save& save, const QString& path) {
    switch (save.standing) {
    case Save::Standing::Damaged:
        return TitleScreen::tr(
                   "The save is damaged, and will be kept even if you start another run.\n%1: %2")
            .arg(path, problemLine(*save.fault));
    case Save::Standing::Copy:
        return TitleScreen::tr("The save is a copy, of an earlier moment or of another run. It "
                               "plays on only as a test run, which counts for nothing.");
    case Save::Standing::Current:
        break;
    }
    return save.fault ? TitleScreen::tr("The run can continue, but its save has a fault at %1")
                            .arg(problemLine(*save.fault))
                      : QString();
}

/// So that no text of the designer's pushes the buttons out of the window.
QString shortened(const QString& text, qsizetype most) {
    const QString line = text.simplified();
    return line.size() > most ? line.left(most) + u'…' : line;
}

} // namespace

TitleScreen::TitleScreen(const QString& leaveText)
    : name_(plainLabel("title")), description_(plainLabel("quiet")),
      saveSummary_(plainLabel("saveSummary")), seed_(new QLineEdit),
      dailySummary_(plainLabel("quiet")), career_(new CareerTabs), news_(plainLabel("news")) {
    setObjectName("titleScreen");
    setStyleSheet(playStyleSheet());
    for (QLabel* label : {name_, description_, saveSummary_, dailySummary_, news_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    news_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* card = new QFrame;
    card->setObjectName("card");
    card->setMaximumSize(1120, 640);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(28, 20, 28, 16);
    grid->setHorizontalSpacing(28);
    grid->setVerticalSpacing(8);
    grid->addWidget(name_, 0, 0, 1, 2);
    grid->addWidget(description_, 1, 0, 1, 2);
    grid->addLayout(createMenu(leaveText), 3, 0);
    grid->addWidget(career_, 3, 1);
    grid->addWidget(news_, 2, 0, 1, 2);
    grid->addWidget(plainLabel("quiet", tr("Up and Down choose, and Enter confirms. Left and Right "
                                           "turn the lists; PgUp and PgDn scroll them.")),
                    4, 0, 1, 2, Qt::AlignHCenter);
    grid->setRowStretch(3, 1);
    grid->setColumnStretch(1, 1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->addWidget(card);
}

QLayout* TitleScreen::createMenu(const QString& leaveText) {
    continue_ = createButton("continue", "play", tr("Continue"));
    newRun_ = createButton("newRun", "dice", {});
    daily_ = createButton("dailyRun", "wait", tr("Daily run"));
    export_ = createButton("exportRuns", "export", tr("Export my runs…"));
    leave_ = createButton("leave", "stop", leaveText);
    seed_->setObjectName("newSeed");
    seed_->setAccessibleName(tr("Seed"));
    seed_->setPlaceholderText(tr("Seed: random, or type any text"));
    seed_->installEventFilter(this);
    QPalette palette = seed_->palette();
    palette.setColor(QPalette::PlaceholderText, colourOf(Tone::Quiet));
    seed_->setPalette(palette);

    connect(continue_, &QPushButton::clicked, this, &TitleScreen::continueChosen);
    connect(newRun_, &QPushButton::clicked, this, [this] {
        const Seed seed = parseSeed(seed_->text().toStdString()).value_or(randomSeed());
        emit runChosen(newRunKind_, seed);
    });
    connect(seed_, &QLineEdit::returnPressed, newRun_, &QPushButton::click);
    connect(daily_, &QPushButton::clicked, this,
            [this] { emit runChosen(RunKind::Daily, todaysSeed()); });
    connect(export_, &QPushButton::clicked, this, &TitleScreen::exportChosen);
    connect(leave_, &QPushButton::clicked, this, &TitleScreen::leaveChosen);

    auto* menu = newColumn({}, {QMargins(0, 10, 0, 0), 5});
    const std::pair<QWidget*, QWidget*> choices[] = {
        {continue_, saveSummary_}, {newRun_, seed_}, {daily_, dailySummary_}};
    for (const auto& [button, detail] : choices) {
        detail->setFixedWidth(menuWidth);
        addParts(menu, {button, detail, Space{12}});
    }
    addParts(menu, {Stretch(), export_, leave_});
    return menu;
}

QPushButton* TitleScreen::createButton(const QString& name, const QString& icon,
                                       const QString& text) {
    auto* button = new QPushButton(playIcon(icon), text);
    button->setObjectName(name);
    button->setAutoDefault(true);
    button->installEventFilter(this);
    return button;
}

void TitleScreen::showProfile(const Project& project, const Profile& profile) {
    const QString name = shortened(localised(project.name), 60);
    name_->setText(name.isEmpty() ? tr("Untitled") : name);
    description_->setText(shortened(localised(project.description), 280));
    description_->setVisible(!description_->text().isEmpty());
    dailySummary_->setText(
        tr("Everybody plays seed %1 today, without unlocks.").arg(todaysSeed().value));
    career_->showProfile(project, profile);
}

void TitleScreen::offerRuns(const RunSlot& slot) {
    allowRealRuns(true);
    const std::optional<Save>& save = slot.save();
    const bool canContinue = save && save->replay;
    const bool isTest = canContinue && save->standing != Save::Standing::Current;
    continue_->setEnabled(canContinue);
    continue_->setText(isTest ? tr("Continue as a test run") : tr("Continue"));
    saveSummary_->setText(save ? summaryOf(*save) : tr("No run is suspended."));
    saveWarning_ = save ? warningAbout(*save, slot.savePath()) : QString();
}

void TitleScreen::offerTestOnly() {
    allowRealRuns(false);
    continue_->setEnabled(false);
    continue_->setText(tr("Continue"));
    saveSummary_->setText(tr("Not just now: see above."));
    saveWarning_.clear();
}

void TitleScreen::allowRealRuns(bool allowed) {
    newRunKind_ = allowed ? RunKind::Regular : RunKind::Test;
    newRun_->setText(allowed ? tr("New run") : tr("New test run"));
    daily_->setEnabled(allowed);
}

void TitleScreen::tell(const QStringList& news) {
    news_->setText((news + QStringList{saveWarning_}).join('\n').trimmed());
    news_->setVisible(!news_->text().isEmpty());
}

void TitleScreen::focusFirstChoice() {
    (continue_->isEnabled() ? continue_ : newRun_)->setFocus();
}

void TitleScreen::moveFocus(const QObject* from, int step) {
    QWidgetList choices{continue_, newRun_, seed_, daily_, export_, leave_};
    choices.removeIf([](const QWidget* choice) { return !choice->isEnabled(); });
    choices[(choices.indexOf(from) + step + choices.size()) % choices.size()]->setFocus();
}

bool TitleScreen::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& press = *static_cast<QKeyEvent*>(event);
    const int key = press.key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveFocus(watched, key == Qt::Key_Down ? 1 : -1);
    } else if ((key == Qt::Key_Left || key == Qt::Key_Right) && watched != seed_) {
        career_->turn(key == Qt::Key_Right ? 1 : -1);
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        career_->scrollPages(key == Qt::Key_PageDown ? 1 : -1);
    } else {
        // The Enter that led here from the end screen may still be held down.
        return press.isAutoRepeat() && watched != seed_;
    }
    return true;
}

} // namespace frostline
