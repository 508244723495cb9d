#include "editor/window/kit_box.h"

#include "editor/forms/choice_editors.h"
#include "editor/forms/controls.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "widgets/layouts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QScrollArea>
#include <QTabWidget>

namespace frostline {
namespace {

using Counts = std::map<std::string, int>;
using CountBoxes = std::map<std::string, QSpinBox*>;

QComboBox* equipmentChoice(const Project& project, const std::string& slot) {
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    listChoices(*box, project, {"player", slot});
    return box;
}

/// A box for each entity of the table, which it adds to `boxes`.
QWidget* countList(const Project& project, const std::string& table, CountBoxes& boxes) {
    std::multimap<QString, std::string> byName;
    for (const std::string& id : Node(project).child(table).keys()) {
        byName.emplace(entryName(project, {table, id}), id);
    }
    auto* sheet = new QWidget;
    auto* rows = new QFormLayout(sheet);
    for (const auto& [name, id] : byName) {
        QSpinBox* box = boxes[id] = new WholeNumberBox(0, maxAmount);
        box->setAccessibleName(name);
        rows->addRow(textLabel(box->fontMetrics().elidedText(name, Qt::ElideRight, 160)), box);
    }
    QScrollArea* scroll = scrolling(sheet);
    scroll->setMinimumWidth(280);
    return scroll;
}

Counts countsIn(const CountBoxes& boxes) {
    Counts counts;
    for (const auto& [id, box] : boxes) {
        if (box->value() > 0) {
            counts[id] = box->value();
        }
    }
    return counts;
}

} // namespace

KitBox::KitBox(const Project& project, const std::optional<Kit>& initial)
    : QGroupBox(tr("Another &kit")) {
    weapon_ = equipmentChoice(project, "weapon");
    armour_ = equipmentChoice(project, "armour");
    auto* lists = new QTabWidget;
    lists->addTab(countList(project, "pages", deck_), tr("Deck"));
    lists->addTab(countList(project, "items", pack_), tr("Pack"));
    for (const auto& [id, counter] : project.counters) {
        counterStarts_[id] = counter->start;
    }
    if (!counterStarts_.empty()) {
        lists->addTab(countList(project, "counters", counters_), tr("Counters"));
    }
    lists->setMaximumHeight(300);
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("W&eapon"), weapon_);
    layout->addRow(tr("&Armour"), armour_);
    layout->addRow(lists);
    setCheckable(true);
    setKit(initial.value_or(kitOf(project)));
    setChecked(initial.has_value());
}

void KitBox::setKit(const Kit& kit) {
    weapon_->setCurrentIndex(std::max(weapon_->findData(toQt(kit.weapon)), 0));
    armour_->setCurrentIndex(std::max(armour_->findData(toQt(kit.armour)), 0));
    for (const auto& [boxes, counts] : {std::pair{&deck_, &kit.deck}, {&pack_, &kit.items}}) {
        for (const auto& [id, box] : *boxes) {
            box->setValue(counts->contains(id) ? counts->at(id) : 0);
        }
    }
    for (const auto& [id, box] : counters_) {
        box->setValue(kit.counters.contains(id) ? kit.counters.at(id) : counterStarts_.at(id));
    }
    setChecked(true);
}

std::optional<Kit> KitBox::kit() const {
    if (!isChecked()) {
        return std::nullopt;
    }
    Kit kit{countsIn(deck_), countsIn(pack_), weapon_->currentData().toString().toStdString(),
            armour_->currentData().toString().toStdString()};
    for (const auto& [id, box] : counters_) {
        if (box->value() != counterStarts_.at(id)) {
            kit.counters[id] = box->value();
        }
    }
    return kit;
}

} // namespace frostline
