#include "editor/screens/balance/balance_screen.h"

#include "core/content/references.h"
#include "editor/exchange/tiled/tile_art.h"
#include "editor/files/overwrite_guard.h"
#include "editor/forms/controls.h"
#include "editor/screens/balance/blame_tab.h"
#include "editor/screens/balance/compare_tab.h"
#include "editor/screens/balance/coverage_tab.h"
#include "editor/screens/balance/goal_tuning_tab.h"
#include "editor/screens/balance/goals_tab.h"
#include "editor/screens/balance/report_tab.h"
#include "editor/screens/balance/scenario_strip.h"
#include "editor/screens/balance/sweep_tab.h"
#include "editor/screens/balance/swept_field_picker.h"
#include "editor/screens/balance/tune_tab.h"
#include "editor/screens/balance/worth_tab.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QAction>
#include <QFileInfo>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

#include <set>

namespace frostline {
namespace {

QKeySequence tabKeys(Qt::Key letter) {
    return Qt::CTRL | Qt::ALT | letter;
}

/// The enemy that a fight must start with for this one to come about by `become`.
std::string firstFormOf(const Project& project, std::string enemy) {
    for (std::set<std::string> seen; seen.insert(enemy).second;) {
        const std::vector<Reference> uses = usesOf(project, {"enemies", enemy});
        const auto earlier = std::ranges::find(uses, Action::Become, &Reference::action);
        if (earlier != uses.end() && std::ranges::all_of(uses, [](const Reference& use) {
                return use.action.has_value();
            })) {
            enemy = earlier->path[1];
        }
    }
    return enemy;
}

} // namespace

QList<QKeySequence> BalanceScreen::keysFromOtherScreens() {
    return {tabKeys(Qt::Key_R), tabKeys(Qt::Key_C), tabKeys(Qt::Key_S),
            tabKeys(Qt::Key_U), tabKeys(Qt::Key_W), tabKeys(Qt::Key_B),
            tabKeys(Qt::Key_G), tabKeys(Qt::Key_M), tabKeys(Qt::Key_O)};
}

BalanceScreen::BalanceScreen(const EditorContext& context)
    : Screen(context), strip_(new ScenarioStrip), tabs_(new QTabBar), panes_(new QStackedWidget) {
    createTabs();
    createRunActions();
    createExportActions();
    addActions(menuActions_);

    auto* layout = layOutColumn(new QWidget, {createHeader(), {panes_, 1}}, {noMargins, 0});
    addPane(layout->parentWidget(), 1, 1);
    setFocusProxy(tabs_);
    enableActions();

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        panes_->setCurrentIndex(index);
        currentTab()->refresh();
        enableActions();
    });
    connect(strip_, &ScenarioStrip::changed, this, [this] { currentTab()->refresh(); });
    connect(strip_, &ScenarioStrip::confirmed, run_, &QAction::trigger);
}

BalanceTab* BalanceScreen::currentTab() const {
    return static_cast<BalanceTab*>(panes_->currentWidget());
}

QAction* BalanceScreen::offer(const QString& icon, const QString& text, const QKeySequence& keys,
                              std::function<void()> act) {
    QAction* action = keyedAction(this, icon, text, keys);
    action->setShortcutContext(Qt::WindowShortcut);
    connect(action, &QAction::triggered, this, [this, act = std::move(act)] {
        commitPendingEdit(window());
        act();
    });
    menuActions_ << action;
    return action;
}

void BalanceScreen::addTab(BalanceTab* tab, const QString& title, Qt::Key key) {
    panes_->addWidget(tab);
    connect(tab, &BalanceTab::stateChanged, this, &BalanceScreen::enableActions);
    connect(tab, &BalanceTab::botRunRequested, this, &Screen::botRunRequested);
    connect(tab, &BalanceTab::placeChosen, this, &Screen::placeChosen);
    connect(&context().document, &Document::replaced, tab, &BalanceTab::forget);
    const QAction* action = offer({}, title, tabKeys(key), [this, tab] { showTab(tab); });
    tabs_->setTabToolTip(tabs_->addTab(title), action->toolTip());
}

void BalanceScreen::createTabs() {
    Document& document = context().document;
    auto* compare = new CompareTab(document, *strip_);
    sweep_ = new SweepTab(document, *strip_);
    tune_ = new TuneTab(document, *strip_);
    addTab(new ReportTab(document, *strip_), tr("Report"), Qt::Key_R);
    addTab(compare, tr("Compare"), Qt::Key_C);
    addTab(sweep_, tr("Sweep"), Qt::Key_S);
    addTab(tune_, tr("Tune"), Qt::Key_U);
    addTab(new WorthTab(document, *strip_), tr("Worth"), Qt::Key_W);
    addTab(new BlameTab(document, *strip_), tr("Blame"), Qt::Key_B);
    addTab(new GoalsTab(document, *strip_), tr("Goals"), Qt::Key_G);
    addTab(new GoalTuningTab(document, *strip_), tr("Meet goals"), Qt::Key_M);
    addTab(new CoverageTab(document, *strip_), tr("Coverage"), Qt::Key_O);
    menuActions_ << separatorAction(this);
    offer("open", tr("Compare with Another File…"), {}, [this, compare] {
        showTab(compare);
        compare->baselines().browse();
    });
    const auto offerField = [this](const QString& text, BalanceTab* tab, SweptFieldPicker* field) {
        offer("search", text, {}, [this, tab, field] {
            showTab(tab);
            field->browse();
        });
    };
    offerField(tr("Choose a Field to Sweep…"), sweep_, &sweep_->field(0));
    offerField(tr("Choose a Second Field to Sweep…"), sweep_, &sweep_->field(1));
    offerField(tr("Choose a Field to Tune…"), tune_, &tune_->field());
    menuActions_ << tune_->applyAction();
}

void BalanceScreen::createRunActions() {
    menuActions_ << separatorAction(this);
    run_ = offer("play", tr("Run", "start the work"), Qt::CTRL | Qt::Key_Return,
                 [this] { currentTab()->run(); });
    cancel_ = offer("stop", tr("Cancel"), Qt::Key_Escape, [this] { currentTab()->cancel(); });
}

void BalanceScreen::createExportActions() {
    menuActions_ << separatorAction(this);
    for (const auto& [format, text] : {std::pair{Format::Csv, tr("Export as CSV…")},
                                       {Format::Json, tr("Export as JSON…")},
                                       {Format::Png, tr("Export as PNG…")}}) {
        exports_ << offer({}, text, {}, [this, chosen = format] { chooseExportFile(chosen); });
    }
}

QBoxLayout* BalanceScreen::createHeader() {
    tabs_->setObjectName("balanceTabs");
    tabs_->setUsesScrollButtons(false);
    QToolButton* run = actionButton(run_);
    run->setObjectName("primary");
    auto* exporter = new QToolButton;
    exporter->setText(tr("Export"));
    exporter->setIcon(appIcon("export"));
    exporter->setAutoRaise(true);
    exporter->setPopupMode(QToolButton::InstantPopup);
    exporter->addActions(exports_);

    auto* row = newRow({strip_, Stretch()}, {.spacing = 8});
    for (QToolButton* button : {run, exporter}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    return newColumn({newRow({tabs_, Stretch()}), row}, {QMargins(10, 2, 8, 0), 4});
}

void BalanceScreen::refreshPanes() {
    strip_->follow(context().document.rules());
    currentTab()->refresh();
    enableActions();
}

void BalanceScreen::fillMenu(QMenu* menu) const {
    menu->addActions(menuActions_);
}

void BalanceScreen::takeUp(const Path& number, LabTool tool) {
    const Project& project = context().document.project();
    const std::string enemy = number[0] == "enemies" ? firstFormOf(project, number[1]) : "";
    const bool isFight =
        Node(project).at({"enemies", enemy, "intents"}) && number[2] != "on_victory";
    showTab(tool == LabTool::Tune ? static_cast<BalanceTab*>(tune_) : sweep_);
    strip_->chooseFight(isFight ? enemy : "", isFight ? context().viewpoint.depth() : 1);
    const Figure figure{isFight ? Measure::MeanHpLost : Measure::WinRate};
    if (tool == LabTool::Tune) {
        tune_->askForTarget(number, figure);
    } else {
        sweep_->prepare(number, figure);
    }
}

void BalanceScreen::showTab(BalanceTab* tab) {
    tabs_->setCurrentIndex(panes_->indexOf(tab));
    emit wanted();
    setFocus();
}

void BalanceScreen::enableActions() {
    run_->setEnabled(isVisible());
    cancel_->setEnabled(isVisible() && currentTab()->isBusy());
    for (QAction* action : std::as_const(exports_)) {
        action->setEnabled(isVisible() && currentTab()->canExport());
    }
}

void BalanceScreen::chooseExportFile(Format format) {
    const QString suffix = QStringList{"csv", "json", "png"}.at(static_cast<int>(format));
    const QString fileName =
        askForFileToSave(this, tr("Export"), tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix),
                         tabs_->tabText(tabs_->currentIndex()).toLower() + '.' + suffix, suffix);
    if (!fileName.isEmpty()) {
        exportTo(fileName, format);
    }
}

void BalanceScreen::exportTo(const QString& fileName, Format format) {
    BalanceTab* tab = currentTab();
    const QString name = QFileInfo(fileName).fileName();

    const std::string bytes = format == Format::Csv    ? tab->csv()
                              : format == Format::Json ? tab->json()
                                                       : tiled::pngOf(tab->picture());
    const std::optional<Problem> problem =
        writeExport(fileName, bytes, {context().document.fileName()});
    tab->refuse(problem ? tr("%1 was not exported. %2").arg(name, problemLine(*problem))
                        : QString());
}

} // namespace frostline
