#include "editor/pages/balance/balance_page.h"

#include "editor/forms/controls.h"
#include "editor/io/overwrite_guard.h"
#include "editor/io/tiled/tile_art.h"
#include "editor/pages/balance/compare_tab.h"
#include "editor/pages/balance/dial_picker.h"
#include "editor/pages/balance/report_tab.h"
#include "editor/pages/balance/scenario_strip.h"
#include "editor/pages/balance/sweep_tab.h"
#include "editor/pages/balance/tune_tab.h"
#include "editor/pages/page_controls.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace frostline {
namespace {

QKeySequence tabKeys(Qt::Key letter) {
    return Qt::CTRL | Qt::ALT | letter;
}

} // namespace

PageInfo BalancePage::description() {
    return {tr("Balance"), "balance"};
}

QList<QKeySequence> BalancePage::keysFromOtherPages() {
    return {tabKeys(Qt::Key_R), tabKeys(Qt::Key_C), tabKeys(Qt::Key_S), tabKeys(Qt::Key_U)};
}

BalancePage::BalancePage(const EditorContext& context)
    : EditorPage(context, description()), strip_(new ScenarioStrip), tabs_(new QTabBar),
      panes_(new QStackedWidget) {
    createTabs();
    createRunActions();
    createExportActions();
    addActions(menuActions_);

    auto* layout = new QVBoxLayout(new QWidget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(createHeader());
    layout->addWidget(panes_, 1);
    addPane(layout->parentWidget(), 1, 1);
    setFocusProxy(tabs_);
    enableActions();

    for (BalanceTab* tab : panes_->findChildren<BalanceTab*>()) {
        connect(tab, &BalanceTab::stateChanged, this, &BalancePage::enableActions);
        connect(tab, &BalanceTab::botRunRequested, this, &EditorPage::botRunRequested);
        connect(tab, &BalanceTab::placeChosen, this, &EditorPage::placeChosen);
        connect(&context.document, &Document::replaced, tab, &BalanceTab::forget);
    }
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        panes_->setCurrentIndex(index);
        currentTab()->refresh();
        enableActions();
    });
    connect(strip_, &ScenarioStrip::changed, this, [this] { currentTab()->refresh(); });
    connect(strip_, &ScenarioStrip::confirmed, run_, &QAction::trigger);
}

BalanceTab* BalancePage::currentTab() const {
    return static_cast<BalanceTab*>(panes_->currentWidget());
}

QAction* BalancePage::offer(const QString& icon, const QString& text, const QKeySequence& keys,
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

void BalancePage::addTab(BalanceTab* tab, const QString& title, Qt::Key key) {
    panes_->addWidget(tab);
    const QAction* action = offer({}, title, tabKeys(key), [this, tab] { showTab(tab); });
    tabs_->setTabToolTip(tabs_->addTab(title), action->toolTip());
}

void BalancePage::createTabs() {
    Document& document = context().document;
    auto* compare = new CompareTab(document, *strip_);
    auto* sweep = new SweepTab(document, *strip_);
    auto* tune = new TuneTab(document, *strip_);
    addTab(new ReportTab(document, *strip_), tr("Report"), Qt::Key_R);
    addTab(compare, tr("Compare"), Qt::Key_C);
    addTab(sweep, tr("Sweep"), Qt::Key_S);
    addTab(tune, tr("Tune"), Qt::Key_U);
    menuActions_ << separatorAction(this);
    offer("open", tr("Compare with Another File…"), {}, [this, compare] {
        showTab(compare);
        compare->chooseFile();
    });
    const auto offerField = [this](const QString& text, BalanceTab* tab, DialPicker* field) {
        offer("search", text, {}, [this, tab, field] {
            showTab(tab);
            field->browse();
        });
    };
    offerField(tr("Choose a Field to Sweep…"), sweep, &sweep->field(0));
    offerField(tr("Choose a Second Field to Sweep…"), sweep, &sweep->field(1));
    offerField(tr("Choose a Field to Tune…"), tune, &tune->field());
    menuActions_ << tune->applyAction();
}

void BalancePage::createRunActions() {
    menuActions_ << separatorAction(this);
    run_ = offer("play", tr("Run", "start the work"), Qt::CTRL | Qt::Key_Return,
                 [this] { currentTab()->run(); });
    cancel_ = offer("stop", tr("Cancel"), Qt::Key_Escape, [this] { currentTab()->cancel(); });
}

void BalancePage::createExportActions() {
    menuActions_ << separatorAction(this);
    for (const auto& [format, text] : {std::pair{Format::Csv, tr("Export as CSV…")},
                                       {Format::Json, tr("Export as JSON…")},
                                       {Format::Png, tr("Export as PNG…")}}) {
        exports_ << offer({}, text, {}, [this, chosen = format] { chooseExportFile(chosen); });
    }
}

QBoxLayout* BalancePage::createHeader() {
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

    auto* row = new QHBoxLayout;
    row->setContentsMargins(10, 4, 8, 0);
    row->setSpacing(8);
    row->addWidget(tabs_);
    row->addStretch();
    row->addWidget(strip_);
    for (QToolButton* button : {run, exporter}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        row->addWidget(button);
    }
    return row;
}

void BalancePage::refreshPanes() {
    strip_->follow(context().document.rules());
    currentTab()->refresh();
    enableActions();
}

void BalancePage::tuneEnemy(const std::string& enemy) {
    auto* tune = panes_->findChild<TuneTab*>();
    showTab(tune);
    strip_->chooseFight(enemy, context().viewpoint.depth());
    tune->askForTarget({"enemies", enemy, "hp"}, {Measure::MeanHpLost});
}

void BalancePage::showTab(BalanceTab* tab) {
    tabs_->setCurrentIndex(panes_->indexOf(tab));
    emit wanted();
    setFocus();
}

void BalancePage::enableActions() {
    run_->setEnabled(isVisible());
    cancel_->setEnabled(isVisible() && currentTab()->isBusy());
    for (QAction* action : std::as_const(exports_)) {
        action->setEnabled(isVisible() && currentTab()->canExport());
    }
}

void BalancePage::chooseExportFile(Format format) {
    const QString suffix = QStringList{"csv", "json", "png"}.at(static_cast<int>(format));
    QFileDialog dialog(this, tr("Export"), {}, tr("%1 files (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(tabs_->tabText(tabs_->currentIndex()).toLower() + '.' + suffix);
    if (dialog.exec() == QDialog::Accepted) {
        exportTo(dialog.selectedFiles().constFirst(), format);
    }
}

void BalancePage::exportTo(const QString& fileName, Format format) {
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
