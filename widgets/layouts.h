#pragma once

#include <QBoxLayout>
#include <QScrollArea>

#include <variant>

namespace frostline {

/// Empty room of so many pixels.
struct Space {
    int size = 0;
};

/// Empty room that takes whatever is left over.
struct Stretch {};

/// One entry of a row or a column. `{widget, 1}` gives it a stretch factor.
struct LayoutPart {
    // NOLINTBEGIN(google-explicit-constructor): parts are listed as they are.
    LayoutPart(QWidget* widget, int stretch = 0, Qt::Alignment alignment = {})
        : content(widget), stretch(stretch), alignment(alignment) {}
    LayoutPart(QLayout* layout, int stretch = 0) : content(layout), stretch(stretch) {}
    LayoutPart(Space space) : content(space) {}
    LayoutPart(Stretch rest, int stretch = 0) : content(rest), stretch(stretch) {}
    // NOLINTEND(google-explicit-constructor)

    std::variant<QWidget*, QLayout*, Space, Stretch> content;
    int stretch = 0;
    Qt::Alignment alignment;
};

using LayoutParts = std::initializer_list<LayoutPart>;

/// What is absent is left to the style.
struct BoxStyle {
    std::optional<QMargins> margins;
    std::optional<int> spacing;
};

inline constexpr QMargins noMargins;

void addParts(QBoxLayout* box, LayoutParts parts);

// These two are for use inside another layout.
QHBoxLayout* newRow(LayoutParts parts, const BoxStyle& style = {});
QVBoxLayout* newColumn(LayoutParts parts, const BoxStyle& style = {});

// These two become the owner's layout.
QHBoxLayout* layOutRow(QWidget* owner, LayoutParts parts, const BoxStyle& style = {});
QVBoxLayout* layOutColumn(QWidget* owner, LayoutParts parts, const BoxStyle& style = {});

/// A frameless area that scrolls the content, if there is any yet, up and down.
QScrollArea* scrolling(QWidget* content, Qt::FocusPolicy focus = Qt::NoFocus);

} // namespace frostline
