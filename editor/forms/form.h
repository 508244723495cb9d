#pragma once

#include "editor/forms/record_editor.h"

#include <QScrollArea>

namespace frostline {

/// A scrolling form for a record, generated from its description. Its editors are made when it is
/// first used, so that screens which are never opened cost nothing at start-up.
class Form : public QScrollArea {
    Q_OBJECT

public:
    /// Edits the members that have these keys, with `columns` short fields side by side.
    Form(const EditorContext& context, const Field& record, const std::vector<std::string>& keys,
         int columns);

    const FormContext& context() const { return context_; }
    RecordEditor& record();

    /// The width at which its boxes show their values whole.
    int comfortableWidth() const;

    /// Scrolls to the field nearest to the place, and gives it the focus.
    void reveal(const Path& place);

signals:
    void built();

private:
    void build();

    FormContext context_;
    const Field& field_;
    std::vector<std::string> keys_;
    RecordEditor* record_ = nullptr;
};

} // namespace frostline
