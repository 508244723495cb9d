#pragma once

#include "core/run/start.h"
#include "editor/document/viewpoint.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

class QSettings;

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

/// The panes that can be folded away: the one before a screen's main pane, and the one after it.
enum class SidePane { List, Preview };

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

    bool hasPane(SidePane side) const { return sides_[index(side)].pane != nullptr; }
    bool showsPane(SidePane side) const;
    /// One that is asked for stays, however little room there is, until the other is.
    void setFolded(SidePane side, bool isFolded);
    /// With all folded away that may be.
    int leastWidth() const;
    /// Folds away what does not fit into the width, and brings back what does.
    void fitInto(int width);

    /// The panes, the tabs and whatever is selected, in the settings' current group.
    void remember(QSettings& settings) const;
    void restore(const QSettings& settings);

signals:
    /// The screen has something to show, and should be brought into view.
    void wanted();
    void refreshed();
    void playRequested(const frostline::StartOptions& options);
    /// The user wants to see a place, on whichever screen it is.
    void placeChosen(const frostline::Path& place);
    /// The user wants to watch a bot play this seed, on whichever version of the design.
    void botRunRequested(const frostline::Start& start, frostline::Seed seed,
                         const frostline::BotSettings& bot);

protected:
    virtual void refreshPanes() = 0;

    /// A first pane that does not stretch is the list.
    void addPane(QWidget* pane, int width, int stretch);
    const EditorContext& context() const { return context_; }
    void showEvent(QShowEvent* event) override;

private:
    struct Side {
        QWidget* pane = nullptr;
        bool isFolded = false;
    };

    QWidget* mainPane() const;
    /// An empty list stays, since it has the button that adds the first entry.
    bool isIndispensable(SidePane side) const;
    static std::size_t index(SidePane side) { return static_cast<std::size_t>(side); }

    std::array<Side, 2> sides_;
    std::optional<SidePane> askedFor_;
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
