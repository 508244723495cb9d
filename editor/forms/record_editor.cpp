#include "editor/forms/record_editor.h"

#include "editor/document/entry_edits.h"
#include "editor/forms/controls.h"
#include "editor/forms/field_tool_tip.h"
#include "editor/text/core_text.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QToolButton>

namespace frostline {
namespace {

constexpr int rowSpacing = 4;

/// In the order in which a record shows them.
enum class Placing { Row, ChoiceOfSection, Section, Aside };

Placing placingOf(const Field& record, const Field& member) {
    const bool isIdentity =
        member.key == "name" || member.kind == FieldKind::Look || member.kind == FieldKind::Colour;
    if (!member.isLeaf()) {
        return Placing::Section;
    }
    if (member.cosmetic && !isIdentity && record.child("name") != nullptr) {
        return Placing::Aside;
    }
    const bool choosesSection = std::ranges::any_of(record.members, [&](const Field& other) {
        return !other.isLeaf() && other.onlyWhen && other.onlyWhen->choiceKey == member.key;
    });
    return choosesSection ? Placing::ChoiceOfSection : Placing::Row;
}

QVBoxLayout* column(QWidget* owner) {
    return layOutColumn(owner, {}, {noMargins, rowSpacing});
}

} // namespace

QHBoxLayout* headingRow(QWidget* heading) {
    auto* rule = new QFrame;
    rule->setObjectName("rule");
    rule->setFixedHeight(1);
    return newRow({heading, {rule, 1}}, {QMargins(0, 8, 0, 2), 8});
}

Fold::Fold(const QString& title, QWidget* content) : button_(new QToolButton) {
    button_->setObjectName("fold");
    button_->setCheckable(true);
    button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button_->setIconSize({14, 14});
    button_->setIcon(appIcon("next"));
    setTitle(title);
    QVBoxLayout* layout = column(this);
    addParts(layout, {headingRow(button_), content});
    content->hide();
    connect(button_, &QToolButton::toggled, content, [this, content](bool isOpen) {
        button_->setIcon(appIcon(isOpen ? "expanded" : "next"));
        content->setVisible(isOpen);
    });
}

void Fold::setTitle(const QString& title) {
    button_->setText(withoutMnemonics(fontMetrics().elidedText(title, Qt::ElideRight, 280)));
}

void Fold::open() {
    button_->setChecked(true);
}

RecordEditor::RecordEditor(const FormContext& context, const Field& field,
                           const std::vector<std::string>& keys)
    : FieldEditor(context, field), rows_(new QGridLayout) {
    rows_->setHorizontalSpacing(12);
    rows_->setVerticalSpacing(rowSpacing);
    for (int index = 0; index < context.columns; ++index) {
        rows_->setColumnStretch(index, 1);
    }
    QVBoxLayout* layout = column(this);
    layout->addLayout(rows_);

    std::multimap<Placing, const Field*> placed;
    for (const std::string& key : keys) {
        placed.emplace(placingOf(field, *field.child(key)), field.child(key));
    }
    QWidget* aside = placed.contains(Placing::Aside) ? new QWidget : nullptr;
    QVBoxLayout* asideRows = aside != nullptr ? column(aside) : nullptr;
    for (const auto& [placing, member] : placed) {
        if (placing == Placing::Aside) {
            asideRows->addWidget(addMember(*member));
        } else if (placing == Placing::Section) {
            layout->addWidget(addMember(*member));
        } else {
            addRow(static_cast<LeafEditor*>(addMember(*member)));
        }
    }
    if (aside != nullptr) {
        aside_ = new Fold(tr("Description, notes and tags"), aside);
        layout->addWidget(aside_);
    }
}

FieldEditor* RecordEditor::addMember(const Field& member) {
    return members_.emplace_back(makeFieldEditor(context(), member));
}

void RecordEditor::addRow(LeafEditor* row) {
    const int columns = context().columns;
    const int span = row->isWide() ? columns : 1;
    nextCell_ = (nextCell_ + span - 1) / span * span;
    // So that columns are equally wide, whatever stands in them.
    QSizePolicy policy = row->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    row->setSizePolicy(policy);
    rows_->addWidget(row, nextCell_ / columns, nextCell_ % columns, 1, span, Qt::AlignTop);
    nextCell_ += span;
}

void RecordEditor::refresh() {
    for (FieldEditor* member : members_) {
        const Path memberPath = path() / member->field().key;
        member->showPath(memberPath);
        // A fault stays within reach even in a field that is not in use.
        member->setVisible(document().node(path()).isRelevant(member->field()) ||
                           !document().problemsIn(memberPath).empty());
    }
}

QWidget* RecordEditor::reveal(const Path& place) {
    for (FieldEditor* member : members_) {
        if (place.startsWith(member->path()) && !member->isHidden()) {
            if (aside_ != nullptr && aside_->isAncestorOf(member)) {
                aside_->open();
            }
            return member->reveal(place);
        }
    }
    return nullptr;
}

SectionEditor::SectionEditor(const FormContext& context, const Field& field)
    : FieldEditor(context, field), message_(new NoteLabel),
      body_(new RecordEditor(context, field, field.memberKeys())) {
    if (field.optional) {
        present_ = new QCheckBox(withoutMnemonics(translated(field.label)));
        connect(present_, &QCheckBox::clicked, this,
                [this](bool checked) { (checked ? addEntry : deleteEntry)(document(), path()); });
        heading_ = present_;
    } else {
        heading_ = textLabel(translated(field.label));
    }
    setTextRole(heading_, TextRole::Heading);
    QVBoxLayout* layout = column(this);
    addParts(layout, {headingRow(heading_), message_, body_});
}

void SectionEditor::refresh() {
    const bool isPresent = static_cast<bool>(document().node(path()));
    heading_->setToolTip(fieldToolTip(field(), path()));
    if (present_ != nullptr) {
        present_->setChecked(isPresent);
    }
    body_->setVisible(isPresent);
    if (isPresent) {
        body_->showPath(path());
    }
    const Problems problems = document().problemsIn(path());
    if (const auto own = std::ranges::find(problems, path(), &Problem::path);
        own != problems.end()) {
        message_->say(problemMessage(*own), textRoleOf(*own));
    } else {
        message_->say(isPresent ? QString() : translated(field().help), TextRole::Muted);
    }
}

QWidget* SectionEditor::reveal(const Path& place) {
    QWidget* found = body_->isHidden() ? nullptr : body_->reveal(place);
    return found != nullptr ? found : heading_;
}

} // namespace frostline
