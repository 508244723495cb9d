#pragma once

#include "core/run/start.h"
#include "editor/document/viewpoint.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

class Form;
struct BotSettings;

/// What a screen edits.
struct ScreenInfo {
    /// The keys of the project's members that the screen edits.
    std::vector<std::string> parts;
    /// How many short fields its form has side by side.
    int columns = 1;
    /// For an entity with a long form: titles, each with its members. The first gets all the
    /// others.
    std::vector<std::pair<QString, std::vector<std::string>>> tabs;
};

/// One screen of the editor: panes side by side, the last of which may be a preview. It follows the
/// document and the viewpoint only while it is in view.
class Screen : public QWidget {
    Q_OBJECT

public:
    explicit Screen(const EditorContext& context, ScreenInfo info = {});

    const ScreenInfo& info() const { return info_; }
    bool edits(const Path& place) const;

    /// Adds the last pane. `update` hands it the design as it then is.
    void setPreview(QWidget* preview, std::function<void()> update);
    void refresh();
    /// Brings a place that it edits into view.
    virtual void reveal(const Path&) {}

    // These two are for a screen whose ScreenEntry has a menu, or imports files.
    virtual void fillMenu(QMenu*) const {}
    virtual void importFile(const QString&) {}
    /// What tries the thing in view in play, for the Play menu. Null if there is no such action.
    virtual QAction* trialAction() const { return nullptr; }

    /// The widths of the panes, for the settings.
    QByteArray paneWidths() const;
    void restorePaneWidths(const QByteArray& widths);

signals:
    /// The screen has something to show, and should be brought into view.
    void wanted();
    void playRequested(const frostline::StartOptions& options);
    /// The user wants to see a place, on whichever screen it is.
    void placeChosen(const frostline::Path& place);
    /// The user wants to watch a bot play this seed, on whichever version of the design.
    void botRunRequested(const frostline::Start& start, frostline::Seed seed,
                         const frostline::BotSettings& bot);

protected:
    virtual void refreshPanes() = 0;

    void addPane(QWidget* pane, int width, int stretch);
    const EditorContext& context() const { return context_; }
    void showEvent(QShowEvent* event) override;

private:
    EditorContext context_;
    ScreenInfo info_;
    QSplitter* panes_;
    QList<int> widths_;
    std::function<void()> updatePreview_;
};

/// A screen that is one form for some members of the project.
class FormScreen : public Screen {
    Q_OBJECT

public:
    FormScreen(const EditorContext& context, const ScreenInfo& info);

    void reveal(const Path& place) override;

protected:
    void refreshPanes() override;

private:
    Form* form_;
};

} // namespace frostline
