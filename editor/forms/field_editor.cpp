#include "editor/forms/field_editor.h"

#include "editor/forms/choice_editors.h"
#include "editor/forms/controls.h"
#include "editor/forms/curve_editor.h"
#include "editor/forms/effect_editor.h"
#include "editor/forms/field_tool_tip.h"
#include "editor/forms/look_editors.h"
#include "editor/forms/number_editors.h"
#include "editor/forms/record_editor.h"
#include "editor/forms/table_editor.h"
#include "editor/forms/text_editors.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "editor/text/typed_leaf.h"

#include <QGridLayout>

namespace frostline {
namespace {

constexpr int rowHeight = 26;

} // namespace

FieldEditor::FieldEditor(const FormContext& context, const Field& field)
    : context_(context), field_(field) {}

void FieldEditor::showPath(const Path& path) {
    path_ = path;
    setObjectName(toQt(path.toString()));
    refresh();
}

QWidget* FieldEditor::reveal(const Path&) {
    return this;
}

FieldEditor* makeFieldEditor(const FormContext& context, const Field& field) {
    switch (field.kind) {
    case FieldKind::Integer:
    case FieldKind::Decimal:
        return new NumberEditor(context, field);
    case FieldKind::Curve:
        return new CurveEditor(context, field);
    case FieldKind::Flag:
        return new FlagEditor(context, field);
    case FieldKind::Choice:
    case FieldKind::Reference:
        return new ChoiceEditor(context, field);
    case FieldKind::Text:
    case FieldKind::Tags:
    case FieldKind::Properties:
        return new LineEditor(context, field);
    case FieldKind::Rows:
        qFatal("A level's rows are painted, and belong in no form.");
    case FieldKind::Notes:
        return new NotesEditor(context, field);
    case FieldKind::LocalText:
        return new LocalTextEditor(context, field);
    case FieldKind::Effects:
        return new EffectEditor(context, field);
    case FieldKind::Look:
        return new LookEditor(context, field);
    case FieldKind::Colour:
        return new ColourEditor(context, field);
    case FieldKind::Record:
        return new SectionEditor(context, field);
    case FieldKind::Table:
        return new TableEditor(context, field);
    }
    Q_UNREACHABLE();
}

LeafEditor::LeafEditor(const FormContext& context, const Field& field)
    : FieldEditor(context, field), label_(textLabel(translated(field.label))),
      unit_(textLabel({}, TextRole::Muted)), grid_(new QGridLayout(this)),
      controls_(new QHBoxLayout), message_(new NoteLabel) {
    label_->setFixedSize(context.labelWidth, rowHeight);
    controls_->setSpacing(4);

    // A colour has three numbers to show, and no unit.
    const bool hasUnitColumn = !isWide() && field.kind != FieldKind::Colour;
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(6);
    grid_->setVerticalSpacing(2);
    grid_->setColumnStretch(1, 1);
    grid_->addWidget(label_, 0, 0, Qt::AlignTop);
    grid_->addLayout(controls_, 0, 1, 1, hasUnitColumn ? 1 : 2);
    grid_->addWidget(message_, 2, 1, 1, 2);
    grid_->addWidget(unit_, 0, 2);
    setUnit(translated(field.unit));
    if (!hasUnitColumn) {
        unit_->hide();
    }
}

void LeafEditor::setUnit(const QString& unit) {
    unit_->setText(unit);
    unit_->setFixedWidth(std::max(context().unitWidth, unit_->sizeHint().width()));
}

bool LeafEditor::isWide() const {
    using enum FieldKind;
    constexpr FieldKind wide[] = {Text, Notes, Properties, Effects, LocalText, Tags, Rows};
    return std::ranges::count(wide, field().kind) > 0;
}

QString LeafEditor::message() const {
    return message_->text();
}

void LeafEditor::addControl(QWidget* control, int stretch) {
    guardInput(control);
    control->setAccessibleName(label_->text());
    control->setMinimumHeight(rowHeight);
    if (stretch > 0) {
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    controls_->addWidget(control, stretch);
    if (focusProxy() == nullptr) {
        setFocusProxy(control);
    }
}

void LeafEditor::addBelow(QWidget* widget) {
    grid_->addWidget(widget, 1, 0, 1, 3);
}

void LeafEditor::refresh() {
    if (const std::pair now(path(), value()); displayed_ != now) {
        displayed_ = now;
        typingProblem_.reset();
        setToolTip(fieldToolTip(field(), path()));
        display(now.second);
    }
    showMessage();
}

void LeafEditor::commit(const Leaf& leaf, Merge merge) {
    // A control also commits when it is hidden because its entity has gone.
    if (document().node(path().parent())) {
        store(leaf, merge);
        displayed_.reset();
        refresh();
    }
}

bool LeafEditor::commitText(const QString& text) {
    if (!displayed_) {
        return false;
    }
    const Leaf shown = displayed_->second;
    if (text == leafText(shown)) {
        typingProblem_.reset();
    } else if (const Result<Leaf> leaf = parseLeaf(field(), text, shown)) {
        commit(*leaf);
    } else {
        typingProblem_ = leaf.problem();
    }
    showMessage();
    return !typingProblem_;
}

void LeafEditor::showMessage() {
    const Problems found = typingProblem_ ? Problems{*typingProblem_} : problems();
    const TextRole role = found.empty() ? TextRole::Plain : textRoleOf(found.front());
    setTextRole(label_, role);
    if (found.empty()) {
        message_->say(note(), TextRole::Muted);
    } else {
        message_->say(problemMessage(found.front()), role);
    }
}

} // namespace frostline
