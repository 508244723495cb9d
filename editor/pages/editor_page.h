#pragma once

#include "editor/document/viewpoint.h"

#include <QWidget>

class QSplitter;

namespace frostline {

class Form;
class Start;
enum class BotKind;

struct PageInfo {
    QString title;
    QString icon;
    /// The keys of the project's members that the page edits.
    std::vector<std::string> parts;
    /// How many short fields its form has side by side.
    int columns = 1;
};

/// One page of the editor: panes side by side, the last of which may be a preview. It follows the
/// document and the viewpoint only while it is in view.
class EditorPage : public QWidget {
    Q_OBJECT

public:
    EditorPage(const EditorContext& context, PageInfo info);

    const PageInfo& info() const { return info_; }
    bool edits(const Path& place) const;

    /// Adds the last pane. `update` hands it the design as it then is.
    void setPreview(QWidget* preview, std::function<void()> update);
    void refresh();
    /// Brings a place that it edits into view.
    virtual void reveal(const Path& place) = 0;

signals:
    /// The user wants to see a place, on whichever page it is.
    void placeChosen(const frostline::Path& place);
    /// The user wants to watch a bot play this seed, on whichever version of the design.
    void botRunRequested(const frostline::Start& start, frostline::Seed seed,
                         frostline::BotKind bot);

protected:
    virtual void refreshPanes() = 0;

    void addPane(QWidget* pane, int width, int stretch);
    const EditorContext& context() const { return context_; }
    void showEvent(QShowEvent* event) override;

private:
    EditorContext context_;
    PageInfo info_;
    QSplitter* panes_;
    QList<int> widths_;
    std::function<void()> updatePreview_;
};

/// A page that is one form for some members of the project.
class FormPage : public EditorPage {
    Q_OBJECT

public:
    FormPage(const EditorContext& context, const PageInfo& info);

    void reveal(const Path& place) override;

protected:
    void refreshPanes() override;

private:
    Form* form_;
};

} // namespace frostline
