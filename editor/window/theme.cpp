#include "editor/window/theme.h"

#include <QApplication>
#include <QPalette>
#include <QSettings>
#include <QStyle>
#include <QToolTip>

namespace frostline {
namespace {

struct Colours {
    QColor chrome, panel, window, base, button, line, text, muted, faint, accent, link, warning,
        error;
};

Colours coloursOf(Theme theme) {
    if (theme == Theme::Dark) {
        return {.chrome = 0x1c212a,
                .panel = 0x20252f,
                .window = 0x262c38,
                .base = 0x12151b,
                .button = 0x2b323f,
                .line = 0x3a4353,
                .text = 0xe3e8f0,
                .muted = 0x9aa6b8,
                .faint = 0x626d7e,
                .accent = 0x2f7cc4,
                .link = 0x7db8f0,
                .warning = 0xf0bd5a,
                .error = 0xff8a80};
    }
    return {.chrome = 0xe1e6ee,
            .panel = 0xebeff4,
            .window = 0xf5f7fa,
            .base = 0xffffff,
            .button = 0xf0f3f7,
            .line = 0xc6ceda,
            .text = 0x1b2330,
            .muted = 0x586579,
            .faint = 0x9aa4b3,
            .accent = 0x2470b8,
            .link = 0x1c5f9f,
            .warning = 0x8f5c00,
            .error = 0xc02a22};
}

QPalette paletteOf(const Colours& colours) {
    QPalette palette(colours.button, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.faint);
    }
    // Fusion embosses disabled text in this colour.
    palette.setColor(QPalette::Disabled, QPalette::Light, colours.window);
    palette.setColor(QPalette::Base, colours.base);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::Mid, colours.line);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colours.link);
    palette.setColor(QPalette::ToolTipBase, colours.base);
    palette.setColor(QPalette::ToolTipText, colours.text);
    return palette;
}

constexpr const char* styleSheet = R"(
QMenuBar, QToolBar, #screenRail, #problemsTitle { background: @chrome; border: none; }
QMenuBar::item:selected { background: @selection; }
QToolBar { border-bottom: 1px solid @line; padding: 3px 6px; spacing: 4px; }
QToolBar::separator { background: @line; width: 1px; margin: 5px 6px; }
QMainWindow::separator, QSplitter::handle, #rule { background: @line; }
QMainWindow::separator { width: 1px; height: 1px; }
#screenRail { border-right: 1px solid @line; }
#screenRail QToolButton { border: none; border-radius: 6px; padding: 3px 0; color: @muted; }
#screenRail QToolButton:hover, #screenRail QToolButton:focus { background: @window; }
#screenRail QToolButton:checked { background: @selection; color: @text; }
#primary { border: none; border-radius: 4px; padding: 4px 12px; background: @selection;
           font-weight: bold; }
#primary:hover, #primary:focus { background: @accent; color: white; }
#fold { border: 1px solid transparent; border-radius: 3px; color: @muted; }
#fold:hover, #fold:focus { color: @text; border-color: @line; }
frostline--EntityList { background: @panel; }
frostline--EntityList QListView, frostline--ProblemList { background: @panel; border: none; }
frostline--Form QTableView { border: 1px solid @line; gridline-color: @window;
                             selection-background-color: transparent; }
frostline--Form QTableView::item { border: none; padding-left: 3px; }
frostline--Form QTableView::item:selected { background: @panel; color: @text; }
frostline--Form QTableView::item:selected:active { background: @selection; }
frostline--Form QTableView::item:focus { border: 1px solid @accent; padding-left: 2px; }
/* Qt 6.4 can repaint an opaque header beyond the edge of the scroll area that hides it. */
frostline--Form QHeaderView { background: transparent; }
frostline--Form QHeaderView::section { background: @panel; color: @muted; border: none;
                                       padding-left: 6px; }
frostline--WordList { border: 1px solid @muted; }
frostline--WordList::item { border: none; padding: 2px 6px; }
frostline--WordList::item:selected { background: @selection; color: @text; }
frostline--ChangeList::item, frostline--ConflictDialog QTableView::item { border: none; padding: 3px 4px; }
frostline--ChangeList::item:selected, frostline--ConflictDialog QTableView::item:selected {
    background: @selection; color: @text; }
frostline--Notice { background: @panel; border-bottom: 1px solid @line; }
frostline--WelcomeStrip { background: @selection; border-bottom: 1px solid @line; }
frostline--SheetView { gridline-color: @window; }
frostline--SheetView QHeaderView { background: @base; }
frostline--SheetView QHeaderView::section, frostline--SheetView QTableCornerButton::section {
    background: @panel; border: none; border-right: 1px solid @line;
    border-bottom: 1px solid @line; padding: 2px 6px; }
frostline--ProblemList { padding-left: 6px; }
QDialogButtonBox { dialogbuttonbox-buttons-have-icons: 0; }
QCheckBox::indicator:unchecked, QGroupBox::indicator:unchecked,
QTableView::indicator:unchecked {
    width: 12px; height: 12px; border: 1px solid @muted; border-radius: 2px; background: @base; }
QRadioButton::indicator:unchecked {
    width: 12px; height: 12px; border: 1px solid @muted; border-radius: 7px; background: @base; }
QCheckBox::indicator:unchecked:focus { border-color: @accent; }
QMenu { background: @window; border: 1px solid @line; padding: 4px; }
QMenu::item { padding: 4px 20px 4px 10px; border-radius: 3px; }
QMenu::icon { padding-left: 10px; }
QMenu::item:selected { background: @selection; }
QMenu::item:disabled { color: @faint; }
QMenu::separator { height: 1px; background: @line; margin: 4px; }
QLineEdit[code="true"] { font-family: monospace; }
frostline--FactSheet { border: 1px solid @line; border-radius: 4px; background: @base; }
frostline--FittedView#line { border: 1px solid transparent; border-radius: 4px; }
frostline--FactSheet:focus, frostline--Form QTableView:focus, frostline--FittedView#line:focus {
    border-color: @accent; }
frostline--RosterGrid QToolButton { border: 1px solid @line; border-radius: 5px; background: @panel; }
frostline--RosterGrid QToolButton[gap="true"] { border-color: @faint; border-style: dashed;
                                                background: transparent; }
frostline--RosterGrid QToolButton:checked { background: @selection; border-color: @accent; }
frostline--RosterGrid QToolButton:hover, frostline--RosterGrid QToolButton:focus {
    border-color: @text; }
frostline--Headlines QToolButton { border: 1px solid @line; border-radius: 5px; background: @panel; }
frostline--Headlines QToolButton[mishap="true"] { border: 2px solid @error; }
frostline--Headlines QToolButton:checked { background: @selection; border-color: @accent; }
frostline--Headlines QToolButton:hover, frostline--Headlines QToolButton:focus {
    border-color: @text; }
frostline--BalanceScreen QTreeView::item { border: none; padding: 2px 3px; }
frostline--BalanceScreen QTreeView::item:selected { background: @selection; color: @text; }
frostline--LevelsScreen QToolBar { spacing: 1px; }
frostline--LevelsScreen QToolBar QToolButton:checked, frostline--ResizeDialog QToolButton:checked {
    border: 2px solid @accent; border-radius: 3px; background: @selection; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { padding: 6px 12px; margin-bottom: 4px; color: @muted; border-bottom: 2px solid @line; }
QTabBar::tab:hover, QTabBar::tab:selected { color: @text; }
QTabBar::tab:selected { border-bottom-color: @accent; }
QTabBar::tab:focus { background: @selection; }
*[textRole="muted"] { color: @muted; }
*[textRole="heading"] { font-weight: bold; }
*[textRole="title"] { font-weight: bold; font-size: 13pt; }
*[textRole="warning"] { color: @warning; }
*[textRole="error"] { color: @error; }
frostline--Readout > QLabel:disabled { color: @faint; }
)";

QString styleSheetOf(const Colours& colours) {
    QColor selection = colours.accent;
    selection.setAlpha(80);
    const std::pair<const char*, QColor> names[] = {
        {"@chrome", colours.chrome},   {"@panel", colours.panel},   {"@window", colours.window},
        {"@line", colours.line},       {"@text", colours.text},     {"@muted", colours.muted},
        {"@warning", colours.warning}, {"@accent", colours.accent}, {"@error", colours.error},
        {"@base", colours.base},       {"@faint", colours.faint},   {"@selection", selection}};
    QString sheet = styleSheet;
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name(QColor::HexArgb));
    }
    return sheet;
}

} // namespace

Theme rememberedTheme() {
    return QSettings().value("theme") == "light" ? Theme::Light : Theme::Dark;
}

void rememberTheme(Theme theme) {
    QSettings().setValue("theme", theme == Theme::Light ? "light" : "dark");
}

void applyPalette(Theme theme) {
    const Colours colours = coloursOf(theme);
    if (QApplication::style()->name() != "fusion") {
        QApplication::setStyle("Fusion");
    }
    if (QLocale().language() == QLocale::Japanese) {
        // Otherwise kanji may come from a Chinese or Korean font, which shapes some differently.
        QFont font = QApplication::font();
        font.setFamilies({font.family(), "Noto Sans CJK JP"});
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(colours));
    QToolTip::setPalette(paletteOf(colours));
}

void applyStyleSheet(Theme theme) {
    qApp->setStyleSheet(styleSheetOf(coloursOf(theme)));
}

void applyTheme(Theme theme) {
    // Widgets under a style sheet keep the palette that they had when it was set.
    qApp->setStyleSheet({});
    applyPalette(theme);
    applyStyleSheet(theme);
}

} // namespace frostline
