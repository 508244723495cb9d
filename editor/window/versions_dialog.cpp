#include "editor/window/versions_dialog.h"

#include "core/content/differences.h"
#include "editor/document/place_name.h"
#include "editor/forms/controls.h"
#include "editor/forms/leaf_text.h"
#include "editor/text/core_text.h"
#include "widgets/tool_tips.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

#include <set>

namespace frostline {
namespace {

constexpr int mostRows = 2000;
constexpr int mostLetters = 400;

/// The first row of a level that the other version does not share.
QString rowsText(const Node& node, const Node& other) {
    const auto rows = node.as<std::vector<std::string>>();
    const auto otherRows = other.as<std::vector<std::string>>();
    const auto row = std::ranges::mismatch(rows, otherRows).in1;
    return row == rows.end()
               ? VersionsDialog::tr("Height %1").arg(rows.size())
               : VersionsDialog::tr("Row %1: %2").arg(row - rows.begin()).arg(toQt(*row));
}

QString valueText(const Node& node, const Node& other) {
    if (!node || !other) {
        return node ? VersionsDialog::tr("(present)") : VersionsDialog::tr("(absent)");
    }
    for (const EnumName& choice : node.field().choices) {
        if (node.leaf() == Leaf(std::string(choice.key))) {
            return translated(choice.label);
        }
    }
    switch (node.field().kind) {
    case FieldKind::Flag:
        return node.as<bool>() ? VersionsDialog::tr("Yes") : VersionsDialog::tr("No");
    case FieldKind::Rows:
        return rowsText(node, other);
    case FieldKind::LocalText: {
        const auto text = node.as<LocalText>();
        return toQt(text.ja.empty() ? text.en : text.en + " / " + text.ja);
    }
    default:
        return leafText(node.leaf());
    }
}

/// The places where one version has left the version that it comes from.
class Changes {
public:
    Changes(const Project& base, const Project& version) {
        std::ranges::move(differingPlaces(base, version), std::inserter(places_, places_.end()));
    }

    /// Whether one lies at the place, inside it or round it.
    bool touch(const Path& place) const {
        const auto next = places_.lower_bound(place);
        return (next != places_.end() && next->startsWith(place)) ||
               (next != places_.begin() && place.startsWith(*std::prev(next)));
    }

private:
    std::set<Path> places_;
};

QString sideText(bool isMine, bool isInFile) {
    if (isMine && isInFile) {
        return VersionsDialog::tr("In both");
    }
    return isMine ? VersionsDialog::tr("Here") : VersionsDialog::tr("In the file");
}

QTreeWidget* emptyList(const QStringList& headings) {
    auto* list = new QTreeWidget;
    list->setHeaderLabels(headings);
    list->setRootIsDecorated(false);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setMinimumSize(860, 240);
    list->header()->setDefaultSectionSize(190);
    list->header()->resizeSection(0, 360);
    list->header()->resizeSection(3, 90);
    return list;
}

void addRow(QTreeWidget* list, const QStringList& cells) {
    auto* row = new QTreeWidgetItem(list);
    for (int column = 0; column < list->columnCount(); ++column) {
        const QString text = cells.value(column).left(mostLetters);
        row->setText(column, text.simplified());
        row->setToolTip(column, plainToolTip(text));
    }
}

} // namespace

VersionsDialog::VersionsDialog(const QString& title, const QString& message, QWidget* window)
    : QDialog(window), column_(new QVBoxLayout(this)), choices_(new QGridLayout) {
    setWindowTitle(title);
    auto* text = new NoteLabel;
    column_->setSpacing(12);
    column_->addWidget(text);
    text->say(message, TextRole::Plain);
    text->setMinimumWidth(560);
    column_->addLayout(choices_);
    choices_->setSpacing(6);
    choices_->setHorizontalSpacing(12);
    choices_->setColumnStretch(1, 1);
    setFocus();
}

void VersionsDialog::compare(const Project& mine, const Project& inFile, const Project* base) {
    QStringList headings = {tr("Field"), tr("Mine"), tr("In the file")};
    if (base != nullptr) {
        headings << tr("Changed");
    }
    QTreeWidget* list = emptyList(headings);
    const Changes here(base != nullptr ? *base : mine, mine);
    const Changes there(base != nullptr ? *base : inFile, inFile);
    const std::vector<Path> places = differingPlaces(mine, inFile);
    for (const Path& place : places) {
        if (list->topLevelItemCount() == mostRows) {
            addRow(list, {tr("Further differences: %1").arg(places.size() - mostRows)});
            break;
        }
        const Node myNode = Node(mine).at(place);
        const Node fileNode = Node(inFile).at(place);
        addRow(list,
               {placeName(myNode ? mine : inFile, place), valueText(myNode, fileNode),
                valueText(fileNode, myNode), sideText(here.touch(place), there.touch(place))});
    }
    column_->insertWidget(1, list, 1);
}

void VersionsDialog::addChoice(int choice, const QString& button, const QString& consequence) {
    auto* push = new QPushButton(button);
    push->setAutoDefault(false);
    connect(push, &QPushButton::clicked, this, [this, choice] { done(choice); });
    const int row = choices_->count() / 2;
    choices_->addWidget(push, row, 0);
    choices_->addWidget(textLabel(consequence, TextRole::Muted), row, 1);
}

} // namespace frostline
