#include "widgets/layouts.h"

namespace frostline {
namespace {

template <class Box>
Box* filled(Box* box, LayoutParts parts, const BoxStyle& style) {
    if (style.margins) {
        box->setContentsMargins(*style.margins);
    }
    if (style.spacing) {
        box->setSpacing(*style.spacing);
    }
    addParts(box, parts);
    return box;
}

} // namespace

void addParts(QBoxLayout* box, LayoutParts parts) {
    for (const auto& [content, stretch, alignment] : parts) {
        if (const auto* widget = std::get_if<QWidget*>(&content)) {
            box->addWidget(*widget, stretch, alignment);
        } else if (const auto* layout = std::get_if<QLayout*>(&content)) {
            box->addLayout(*layout, stretch);
        } else if (const auto* space = std::get_if<Space>(&content)) {
            box->addSpacing(space->size);
        } else {
            box->addStretch(stretch);
        }
    }
}

QHBoxLayout* newRow(LayoutParts parts, const BoxStyle& style) {
    return filled(new QHBoxLayout, parts, style);
}

QVBoxLayout* newColumn(LayoutParts parts, const BoxStyle& style) {
    return filled(new QVBoxLayout, parts, style);
}

QHBoxLayout* layOutRow(QWidget* owner, LayoutParts parts, const BoxStyle& style) {
    return filled(new QHBoxLayout(owner), parts, style);
}

QVBoxLayout* layOutColumn(QWidget* owner, LayoutParts parts, const BoxStyle& style) {
    return filled(new QVBoxLayout(owner), parts, style);
}

QScrollArea* scrolling(QWidget* content, Qt::FocusPolicy focus) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(focus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

} // namespace frostline
