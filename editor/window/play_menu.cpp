#include "editor/window/play_menu.h"

#include "editor/files/recorded_run.h"
#include "editor/forms/controls.h"
#include "editor/forms/dialogs.h"
#include "editor/play/panel/test_bar.h"
#include "editor/play/play_mode.h"
#include "editor/play/play_view.h"
#include "editor/text/problem_text.h"
#include "editor/window/play_dialog.h"
#include "editor/window/problem_list.h"
#include "widgets/icons.h"

#include <QApplication>
#include <QMenu>
#include <QPushButton>

namespace frostline {

PlayMenu::PlayMenu(const EditorContext& context, PlayMode& mode, QWidget* window, QMenu* menu,
                   const QList<QAction*>& trials)
    : QObject(window), document_(context.document), viewpoint_(context.viewpoint), mode_(mode),
      window_(window), arrival_(context) {
    addTestStarts(menu, trials);
    addRunActions(menu);
    menu->addSeparator();
    menu->addAction(appIcon("dungeon"), tr("Real R&uns and Scores…"), Qt::Key_F9, this,
                    &PlayMenu::showTitle);
    // The key belongs to the view, which also runs without this menu.
    report_ = menu->addAction(tr("Save a Bu&g Report…") + "\tF8", this,
                              [this] { mode_.view().reportBug(); });
    menu->addSeparator();
    connect(&document_, &Document::replaced, this, [this] { hasPlayedThisProject_ = false; });
    connect(&mode, &PlayMode::screenChanged, this, [this] {
        hasPlayedThisProject_ = hasPlayedThisProject_ || mode_.showsRun();
        setPlaying(true);
    });
    connect(&document_, &Document::replaced, &arrival_, &ArrivalTask::cancel);
    connect(&arrival_, &ArrivalTask::busyChanged, this, [this](bool isBusy) {
        isBusy ? window_->setCursor(Qt::BusyCursor) : window_->unsetCursor();
    });
    connect(&mode, &PlayMode::retryRequested, this, &PlayMenu::retryFight);
}

void PlayMenu::addTestStarts(QMenu* menu, const QList<QAction*>& trials) {
    QAction* whole =
        menu->addAction(appIcon("play"), tr("&Play"), Qt::Key_F5, this, [this] { play({}); });
    whole->setToolTip(tr("Play a whole test run with this seed (F5)"));
    QAction* atDepth = menu->addAction(appIcon("stairs"), tr("Play from This &Depth"), Qt::Key_F6,
                                       this, &PlayMenu::playAtDepth);
    atDepth->setIconText(tr("From this depth"));
    atDepth->setToolTip(tr("Start at the tool bar's depth (F6)"));

    menu->addActions(trials);
    QAction* withOptions = menu->addAction(appIcon("rules"), tr("Play with &Options…"),
                                           Qt::CTRL | Qt::Key_F5, this, &PlayMenu::playWithOptions);
    withOptions->setIconText(tr("Options…"));
    withOptions->setToolTip(tr("Choose the depth, wave, HP, ice, kit or enemies (Ctrl+F5)"));
    toolBarActions_ << whole << atDepth << withOptions;
}

void PlayMenu::addRunActions(QMenu* menu) {
    retry_ = menu->addAction(appIcon("refresh"), tr("Retry This Fight with My &Edits"),
                             Qt::CTRL | Qt::Key_F7, this, &PlayMenu::retryFight);
    retry_->setIconText(tr("Retry fight"));
    retry_->setToolTip(
        tr("Start the last battle again, on the project as it now stands (Ctrl+F7)"));
    stop_ = menu->addAction(appIcon("stop"), tr("S&top"), Qt::SHIFT | Qt::Key_F5, this,
                            &PlayMenu::stopChosen);
    stop_->setToolTip(tr("Stop playing (Shift+F5)"));
    toolBarActions_ << retry_ << stop_;
}

void PlayMenu::setPlaying(bool isPlaying) {
    const bool showsRun = isPlaying && mode_.showsRun();
    isTesting_ = isPlaying && mode_.showsTest();
    report_->setEnabled(showsRun);
    stop_->setEnabled(isPlaying);
    retry_->setEnabled(isTesting_ || (hasPlayedThisProject_ && mode_.view().mayRetry()));
}

void PlayMenu::play(const StartOptions& options) {
    commitPendingEdit(window_);
    playWithSeed(options, viewpoint_.seed());
}

void PlayMenu::tryOut(const StartOptions& options) {
    if (options.enemies.empty() || options.depth == 1 ||
        !Start::prepare(document_.rules(), options)) {
        play(options);
        return;
    }
    arrival_.fillIn(options, [this, options](const Result<StartOptions>& filled) {
        if (filled) {
            play(*filled);
            return;
        }
        QMessageBox box(QMessageBox::Question, tr("No Arrivals"), problemLine(filled.problem()),
                        QMessageBox::Cancel, window_);
        box.setTextFormat(Qt::PlainText);
        QPushButton* anyway =
            box.addButton(tr("Fight with the Starting &Kit"), QMessageBox::AcceptRole);
        box.setDefaultButton(anyway);
        if (box.exec(); box.clickedButton() == anyway) {
            play(options);
        }
    });
}

void PlayMenu::playWithSeed(const StartOptions& options, Seed seed) {
    arrival_.cancel();
    const Problems problems = mode_.startTest(document_.rules(), options, seed);
    if (problems.empty()) {
        return;
    }
    if (StartProblemsDialog dialog(document_.project(), problems, window_);
        dialog.exec() == QDialog::Accepted) {
        emit placeChosen(dialog.place());
    }
}

void PlayMenu::playAtDepth() {
    commitPendingEdit(window_);
    play({.depth = viewpoint_.depth()});
}

void PlayMenu::playWithOptions() {
    commitPendingEdit(window_);
    lastOptions_.depth = viewpoint_.depth();
    if (PlayDialog dialog({document_, viewpoint_}, lastOptions_, window_);
        dialog.exec() == QDialog::Accepted) {
        lastOptions_ = dialog.options();
        viewpoint_.setDepth(lastOptions_.depth);
        play(lastOptions_);
    }
}

void PlayMenu::retryFight() {
    commitPendingEdit(window_);
    PlayView& view = mode_.view();
    const auto refuse = [this](const QString& why) {
        QWidget* active = QApplication::activeWindow();
        tell(active != nullptr ? active : window_, QMessageBox::Information, tr("Retry This Fight"),
             why);
    };
    if (!view.mayRetry()) {
        refuse(tr("This run has had no battle yet."));
    } else if (isTesting_ && view.run()->live().rules() == document_.rules()) {
        view.testBar().retry();
        view.activateWindow();
        view.setFocus();
    } else if (const Result<Start> start = view.run()->live().retryStart(document_.rules())) {
        playWithSeed(start->options(), view.game()->state().seed);
    } else {
        refuse(tr("The last fight no longer fits the project. %1")
                   .arg(problemMessage(start.problem())));
    }
}

void PlayMenu::showTitle() {
    commitPendingEdit(window_);
    mode_.showTitle(document_.rules(), document_.fileName());
}

void PlayMenu::takeOver(const Replay& upToHere) {
    commitPendingEdit(window_);
    if (const std::optional<Problem> problem = mode_.takeOver(upToHere)) {
        tell(window_, QMessageBox::Information, tr("Take Over"),
             tr("The run cannot be taken over. %1").arg(problemLine(*problem)));
    }
}

} // namespace frostline
