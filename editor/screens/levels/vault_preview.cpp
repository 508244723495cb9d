#include "editor/screens/levels/vault_preview.h"

#include "editor/forms/controls.h"
#include "editor/play/dungeon/floor_picture.h"
#include "editor/screens/common/chances.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/text/core_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/map/cell_tints.h"
#include "widgets/map/map_view.h"
#include "widgets/menu_offer.h"

#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

#include <cmath>

namespace frostline {
namespace {

enum SurveyColumn { DepthColumn, ZoneColumn, DrawnColumn, PlacedColumn };

VaultSurvey surveyDepth(const Ruleset& rules, const std::string& vault, int depth,
                        const BackgroundTask::Progress& progress) {
    VaultSurvey survey{depth};
    for (std::uint64_t seed = 1; seed <= VaultPreview::seedCount && progress.goesOn(); ++seed) {
        survey.add(rules, vault, {seed});
    }
    return survey;
}

/// The chance that the zone's table draws it at least once on a floor.
double chanceOfDraw(const Ruleset& rules, const std::string& vault, int depth) {
    const SpawnTable& vaults = rules.zones[rules.atDepth(depth)->zone].design->vaults;
    const double share =
        shareOf(weightsAt(rules.project, vaults.table, TableOf::Vaults, depth), vault);
    return 1 - std::pow(1 - share, vaults.count.at(depth));
}

QImage shadeAround(const Layout& layout, const std::string& vault) {
    BitGrid lit(layout.terrain.width(), layout.terrain.height());
    for (const PlacedVault& placed : layout.vaults) {
        lit.fill(placed.id == vault ? placed.area : Rect());
    }
    CellTints tints(layout.terrain);
    tints.cover(lit.inverted(), QColor(0, 0, 0, 130));
    tints.cover(lit, QColor(0x6c, 0xe8, 0xff, 45));
    return tints.image();
}

QToolButton* arrowButton(const char* icon, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(icon + QString("Example"));
    button->setIcon(appIcon(icon));
    button->setText(text);
    button->setToolTip(text);
    offerInMenu(button, text);
    return button;
}

} // namespace

VaultPreview::VaultPreview(const EditorContext& context)
    : context_(context), map_(new MapView), table_(new QTreeWidget),
      method_(sentenceLabel("vaultMethod")), caption_(sentenceLabel("vaultCaption")),
      previous_(arrowButton("previous", tr("Previous Floor with the Vault"))),
      next_(arrowButton("next", tr("Next Floor with the Vault"))) {
    map_->setAccessibleName(tr("A floor with the vault"));
    table_->setAccessibleName(tr("How often it is placed"));
    table_->setHeaderLabels({tr("Depth"), tr("Zone"), tr("Drawn"), tr("Placed")});
    table_->setRootIsDecorated(false);
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(ZoneColumn, QHeaderView::Stretch);
    setTextRole(method_, TextRole::Muted);

    auto* figures = new QWidget;
    figures->setFixedWidth(290);
    layOutColumn(figures, {{table_, 1}, method_}, {noMargins});
    layOutRow(content(), {{createBrowser(), 1}, figures}, {noMargins});

    connect(table_, &QTreeWidget::currentItemChanged, this, [this] { showExample(0); });
    connect(previous_, &QToolButton::clicked, this, [this] { showExample(example_ - 1); });
    connect(next_, &QToolButton::clicked, this, [this] { showExample(example_ + 1); });
}

QLayout* VaultPreview::createBrowser() {
    return newColumn({{map_, 1}, newRow({previous_, next_, {caption_, 1}})});
}

void VaultPreview::showVault(const std::string& id) {
    const std::shared_ptr<const Ruleset>& rules = context_.document.rules();
    std::vector<int> depths = depthsWithVault(*rules, id);
    const int trialDepth = depths.empty() ? context_.viewpoint.depth() : 0;
    if (std::tie(id, rules, trialDepth) == std::tie(id_, documentRules_, trialDepth_)) {
        return;
    }
    std::tie(id_, documentRules_, trialDepth_) = std::tie(id, rules, trialDepth);
    rules_ = depths.empty() ? compile(withOnlyVault(*rules, id, trialDepth), rules.get()) : rules;
    method_->setText(depths.empty()
                         ? tr("No zone scatters this vault: use “Add to zone”, or a plan. This is "
                              "how it would fare as "
                              "the one vault of the tool bar's depth, on seeds 1 to %L1.")
                               .arg(seedCount)
                         : tr("Drawn is the chance that the zone's table picks it for a floor. "
                              "Placed is the share of seeds 1 to %L1 whose floor really has it: "
                              "one that fits nowhere is left out. Being a sample, it can be 3 "
                              "points off either way.")
                               .arg(seedCount));
    startSurvey(depths.empty() ? std::vector{trialDepth} : depths);
}

void VaultPreview::startSurvey(const std::vector<int>& depths) {
    task_.cancel();
    surveys_.clear();
    table_->clear();
    for (const int depth : depths) {
        if (showErrors(floorErrors(*rules_, depth))) {
            return;
        }
    }
    showContent();
    for (const int depth : depths) {
        const QString zone = displayName(rules_->zones[rules_->atDepth(depth)->zone]);
        new QTreeWidgetItem(table_, {QString::number(depth), zone,
                                     percentText(chanceOfDraw(*rules_, id_, depth)), "…"});
    }
    table_->setCurrentItem(table_->topLevelItem(0));
    task_.start(
        [this, rules = rules_, vault = id_, depths](const BackgroundTask::Progress& progress) {
            std::vector<VaultSurvey> surveys;
            BackgroundTask::Finish show;
            for (const int depth : depths) {
                surveys.push_back(surveyDepth(*rules, vault, depth, progress));
                show = [this, surveys] {
                    while (surveys_.size() < surveys.size()) {
                        addSurvey(surveys[surveys_.size()]);
                    }
                };
                progress.showMeanwhile(show);
            }
            return show;
        });
}

void VaultPreview::addSurvey(const VaultSurvey& survey) {
    QTreeWidgetItem* item = table_->topLevelItem(static_cast<int>(surveys_.size()));
    surveys_.push_back(survey);
    item->setText(PlacedColumn, percentText(static_cast<double>(survey.placed) / survey.floors));
    if (survey.placed == 0 || survey.failed > 0) {
        item->setIcon(PlacedColumn, severityIcon(Severity::Warning));
    }
    if (item == table_->currentItem()) {
        showExample(0);
    }
}

const VaultSurvey* VaultPreview::chosenSurvey() const {
    const int row = table_->currentIndex().row();
    return row >= 0 && row < std::ssize(surveys_) ? &surveys_[row] : nullptr;
}

std::optional<VaultPreview::ShownFloor> VaultPreview::shownFloor() const {
    const VaultSurvey* survey = chosenSurvey();
    if (!isVisible() || trialDepth_ != 0 || survey == nullptr || survey->examples.empty()) {
        return std::nullopt;
    }
    return ShownFloor{survey->examples[example_], survey->depth};
}

void VaultPreview::showExample(int index) {
    const VaultSurvey* survey = chosenSurvey();
    const int count = survey != nullptr ? static_cast<int>(survey->examples.size()) : 0;
    example_ = index;
    previous_->setEnabled(index > 0);
    next_->setEnabled(index + 1 < count);
    if (count == 0) {
        map_->setPicture({});
        map_->setOverlay({});
    } else {
        showFloor(survey->examples[index], survey->depth);
    }
    if (survey == nullptr) {
        caption_->setText(tr("Generating floors…"));
        return;
    }
    QStringList sentences = {
        count == 0
            ? tr("It was never placed at depth %1. Make it smaller, or the floors larger.")
                  .arg(survey->depth)
            : tr("Seed %1, depth %2.").arg(survey->examples[index].value).arg(survey->depth)};
    if (survey->failed > 0) {
        sentences << tr("Floors that could not be generated: %L1. The Dungeon screen's seed check "
                        "says why.")
                         .arg(survey->failed);
    }
    caption_->setText(sentences.join(' '));
}

void VaultPreview::showFloor(Seed seed, int depth) {
    const Layout layout = *layoutAt(*rules_, seed, depth);
    const Result<Floor> floor = populate(*rules_, seed, depth, layout);
    map_->setPicture(floor ? wholePictureOf(*floor, *rules_) : MapPicture{layout.terrain});
    map_->setOverlay(shadeAround(layout, id_));
}

} // namespace frostline
