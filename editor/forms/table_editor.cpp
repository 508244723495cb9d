#include "editor/forms/table_editor.h"

#include "editor/forms/cell_delegate.h"
#include "editor/forms/controls.h"
#include "editor/forms/effect_line.h"
#include "editor/forms/entry_bar.h"
#include "editor/forms/field_tool_tip.h"
#include "editor/forms/record_editor.h"
#include "editor/forms/table_model.h"
#include "editor/forms/weights_by_depth.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/layouts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>
#include <QTimer>

namespace frostline {
namespace {

constexpr int tableRowHeight = 26;
constexpr int mostRowsShown = 20;
constexpr int narrowestColumn = 70;
constexpr int widestColumn = 150;

/// Enter edits the current cell, since F2 renames its entry.
class CellView final : public QTableView {
protected:
    /// Typing edits the current cell, whatever the letter means on the screen round it.
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (!key->text().isEmpty() && key->text().front().isPrint() &&
                !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
                event->accept();
                return true;
            }
        }
        return QTableView::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (!isEnter || state() == EditingState || !edit(currentIndex(), AllEditTriggers, event)) {
            QTableView::keyPressEvent(event);
        }
    }

    int sizeHintForColumn(int column) const override {
        return std::clamp(QTableView::sizeHintForColumn(column) + 12, narrowestColumn,
                          widestColumn);
    }
};

/// The view is as tall as its rows, so it is the form that must scroll to the current one.
void scrollFormTo(const QTableView& view) {
    for (QWidget* outer = view.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* form = qobject_cast<QScrollArea*>(outer)) {
            const QPoint cell = view.visualRect(view.currentIndex()).center();
            form->ensureVisible(0, view.viewport()->mapTo(form->widget(), cell).y());
        }
    }
}

} // namespace

TableEditor::TableEditor(const FormContext& context, const Field& field)
    : FieldEditor(context, field), model_(new TableModel(context, field, this)),
      view_(new CellView), bar_(new EntryBar(context.document, field, view_)),
      heading_(textLabel(translated(field.label), TextRole::Heading)), message_(new NoteLabel) {
    setUpView();
    QHBoxLayout* heading = headingRow(heading_);
    heading->setContentsMargins(0, 4, 0, 0);
    heading->addWidget(bar_);
    auto* layout = layOutColumn(this, {heading, view_, message_}, {noMargins, 2});
    createFold();
    if (fold_ != nullptr) {
        layout->addWidget(fold_);
    }

    connect(view_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &TableEditor::showCurrentEntry);
    connect(model_, &TableModel::refused, this, [this](const Problem& problem) {
        message_->say(problemMessage(problem), TextRole::Error);
    });
    connect(bar_, &EntryBar::entryMade, this, [this](const std::string& id) {
        reveal(path() / id)->setFocus();
        // The taller table has no position until the layout has run.
        QTimer::singleShot(0, view_, [this] { scrollFormTo(*view_); });
    });
}

void TableEditor::createFold() {
    const Field& entry = field().entry();
    if (entry.kind == FieldKind::Record) {
        details_ = new RecordEditor(context(), entry, entry.memberKeys());
        fold_ = new Fold({}, details_);
    } else if (entry.kind == FieldKind::Curve && hasOwnChances(field())) {
        weights_ = new WeightsByDepth(context());
        fold_ = new Fold(tr("By depth"), weights_);
        fold_->open();
        connect(weights_, &WeightsByDepth::entryChosen, this, &TableEditor::reveal);
    }
}

void TableEditor::setUpView() {
    view_->setModel(model_);
    auto* cells = new CellDelegate(context(), *model_, view_);
    view_->setItemDelegate(cells);
    connect(cells, &CellDelegate::effectsTyped, this, &TableEditor::readBack);
    connect(cells, &CellDelegate::closeEditor, this, [this](const QWidget* editor) {
        if (qobject_cast<const EffectLine*>(editor) != nullptr) {
            showMessage();
        }
    });
    view_->setAccessibleName(heading_->text());
    view_->setSelectionMode(QAbstractItemView::SingleSelection);
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::AnyKeyPressed);
    view_->setTabKeyNavigation(false);
    view_->setWordWrap(false);
    view_->setIconSize({20, 20});
    view_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(tableRowHeight);
    QHeaderView* header = view_->horizontalHeader();
    header->setFixedHeight(tableRowHeight);
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setResizeContentsPrecision(2 * mostRowsShown);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(model_->widestColumn(), QHeaderView::Stretch);
    connect(header, &QHeaderView::sectionResized, this, [this](int column) {
        if (column == model_->widestColumn()) {
            fitToRows();
        }
    });
    setFocusProxy(view_);
}

void TableEditor::refresh() {
    const QModelIndex before = view_->currentIndex();
    const std::string id = model_->idAt(before.row());
    model_->showPath(path());
    if (!view_->currentIndex().isValid()) {
        const QModelIndex same = model_->indexOf(path() / id);
        const int nearest = std::max(0, std::min(before.row(), model_->rowCount() - 1));
        const QModelIndex current =
            model_->index(same.isValid() ? same.row() : nearest, std::max(before.column(), 0));
        view_->setCurrentIndex(current);
    }
    heading_->setToolTip(fieldToolTip(field(), path()));
    fitToRows();
    showCurrentEntry();
}

void TableEditor::fitToRows() {
    QStyleOptionViewItem cell;
    cell.initFrom(view_);
    const int column = model_->widestColumn();
    for (int row = 0; row < model_->rowCount(); ++row) {
        const QModelIndex index = model_->index(row, column);
        if (fieldAt(model_->pathOf(index))->kind != FieldKind::Effects) {
            break;
        }
        view_->setRowHeight(
            row, std::max(view_->itemDelegate()->sizeHint(cell, index).height(), tableRowHeight));
    }
    const int rows = std::clamp(view_->verticalHeader()->length(), tableRowHeight,
                                mostRowsShown * tableRowHeight);
    view_->setFixedHeight(tableRowHeight + rows + 2);
}

void TableEditor::showCurrentEntry() {
    const std::string id = model_->idAt(view_->currentIndex().row());
    bar_->setEntry(path(), id);
    showMessage();
    if (fold_ == nullptr) {
        return;
    }
    const bool hasEntry = static_cast<bool>(document().node(path() / id));
    fold_->setVisible(hasEntry);
    if (hasEntry && weights_ != nullptr) {
        weights_->showEntry(path() / id);
    } else if (hasEntry) {
        fold_->setTitle(tr("All fields of “%1”").arg(entryName(document().project(), path() / id)));
        details_->showPath(path() / id);
    }
}

void TableEditor::readBack(const QString& effects, EffectContext context) {
    const EffectHelp help(document().project(), context);
    if (const std::optional<Problem> problem = help.problemIn(effects)) {
        message_->say(problemMessage(*problem), TextRole::Error);
    } else {
        message_->say(help.reading(effects), TextRole::Muted);
    }
}

void TableEditor::showMessage() {
    const Problems problems = document().problemsIn(path());
    if (problems.empty()) {
        const Node effects =
            document().node(path() / model_->idAt(view_->currentIndex().row()) / "effects");
        if (effects) {
            readBack(toQt(effects.as<std::string>()), effects.field().context);
        } else {
            message_->say({}, TextRole::Plain);
        }
        return;
    }
    const Problem& first = problems.front();
    const QString message = problemMessage(first);
    message_->say(first.path == path() ? message
                                       : tr("%1: %2").arg(toQt(first.path[path().size()]), message),
                  textRoleOf(first));
}

QWidget* TableEditor::reveal(const Path& place) {
    const QModelIndex cell = model_->indexOf(place);
    if (!cell.isValid()) {
        return view_;
    }
    view_->setCurrentIndex(cell);
    if (cell.column() > 0 || details_ == nullptr || place == details_->path()) {
        return view_;
    }
    fold_->open();
    QWidget* found = details_->reveal(place);
    return found != nullptr ? found : view_;
}

} // namespace frostline
