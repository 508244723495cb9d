#include "editor/forms/choice_editors.h"

#include "editor/document/place_name.h"
#include "editor/text/core_text.h"

#include <QCheckBox>
#include <QComboBox>

namespace frostline {

FlagEditor::FlagEditor(const FormContext& context, const Field& field)
    : LeafEditor(context, field), box_(new QCheckBox) {
    addControl(box_);
    connect(box_, &QCheckBox::clicked, this, [this](bool checked) { commit(checked); });
}

void FlagEditor::display(const Leaf& leaf) {
    box_->setChecked(std::get<bool>(leaf));
}

ChoiceEditor::ChoiceEditor(const FormContext& context, const Field& field)
    : LeafEditor(context, field), box_(new QComboBox) {
    for (const EnumName& choice : field.choices) {
        box_->addItem(translated(choice.label), toQt(choice.key));
    }
    addControl(box_);
    connect(box_, &QComboBox::activated, this,
            [this] { commit(box_->currentData().toString().toStdString()); });
}

void ChoiceEditor::refresh() {
    if (field().kind == FieldKind::Reference) {
        listEntities();
    }
    LeafEditor::refresh();
}

void ChoiceEditor::display(const Leaf& leaf) {
    const QString key = toQt(std::get<std::string>(leaf));
    if (box_->findData(key) < 0) {
        box_->addItem(tr("%1 (missing)").arg(key), key);
    }
    box_->setCurrentIndex(box_->findData(key));
}

void ChoiceEditor::listEntities() {
    box_->clear();
    box_->addItem(tr("None"), QString(""));
    for (const std::string_view name : field().refersTo) {
        const Path table = Path() / name;
        for (const std::string& id : document().node(table).keys()) {
            box_->addItem(entryName(document().project(), table / id), toQt(id));
        }
    }
    display(value());
}

} // namespace frostline
