#pragma once

#include "editor/forms/field_editor.h"

namespace frostline {

class EntryBar;
class Fold;
class RecordEditor;
class TableModel;
class WeightsByDepth;

/// A table whose cells are typed into. If its entries are records, a fold below it has the whole
/// form of the current one; if they are weights by depth, it has their plots.
class TableEditor : public FieldEditor {
    Q_OBJECT

public:
    TableEditor(const FormContext& context, const Field& field);

    QWidget* reveal(const Path& place) override;

protected:
    void refresh() override;

private:
    void setUpView();
    void createFold();
    void fitToRows();
    void showCurrentEntry();
    /// The first problem, or else the current entry's effects in plain words.
    void showMessage();
    void readBack(const QString& effects, EffectContext context);

    TableModel* model_;
    QTableView* view_;
    EntryBar* bar_;
    QLabel* heading_;
    NoteLabel* message_;
    RecordEditor* details_ = nullptr;
    WeightsByDepth* weights_ = nullptr;
    Fold* fold_ = nullptr;
};

} // namespace frostline
