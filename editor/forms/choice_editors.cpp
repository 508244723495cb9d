#include "editor/forms/choice_editors.h"

#include "editor/document/candidates.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "widgets/entry_look.h"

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
    addControl(box_);
    connect(box_, &QComboBox::activated, this,
            [this] { commit(box_->currentData().toString().toStdString()); });
}

void ChoiceEditor::refresh() {
    LeafEditor::refresh();
    if (field().kind == FieldKind::Reference) {
        listChoices(*box_, document().project(), path());
    }
}

void ChoiceEditor::display(const Leaf&) {
    listChoices(*box_, document().project(), path());
}

void listChoices(QComboBox& box, const Project& project, const Path& place) {
    const Node node = Node(project).at(place);
    box.clear();
    if (!node) {
        return;
    }
    for (const EnumName& choice : node.field().choices) {
        box.addItem(translated(choice.label), toQt(choice.key));
    }
    if (node.field().kind == FieldKind::Reference) {
        box.addItem(ChoiceEditor::tr("None"), QString(""));
    }
    for (const Path& entity : candidatesFor(project, place)) {
        box.addItem(entityIcon(project, entity), entryName(project, entity), toQt(entity.back()));
    }
    const QString key = toQt(node.as<std::string>());
    if (box.findData(key) < 0) {
        box.addItem(ChoiceEditor::tr("%1 (not available)").arg(key), key);
    }
    box.setCurrentIndex(box.findData(key));
}

} // namespace frostline
