#include "editor/forms/code_text.h"

#include <QPalette>

namespace frostline {
namespace {

QColor colourOf(Ink ink, const QPalette& palette) {
    static constexpr QRgb onDark[] = {0x7cc0ff, 0xe5a3f0, 0x7fdcb0, 0xf0c878, 0x9aa6b8, 0xff6a60};
    static constexpr QRgb onLight[] = {0x145fb0, 0x9030a8, 0x0b7548, 0x8f5c00, 0x586579, 0xd02018};
    const bool isDark = palette.color(QPalette::Base).lightness() < 128;
    return {(isDark ? onDark : onLight)[static_cast<int>(ink)]};
}

QTextLayout::FormatRange rangeOf(const QString& text, TextPlace place) {
    const int start = positionOf(text, place.column);
    return {start, positionOf(text, place.column + place.length) - start, {}};
}

} // namespace

int positionOf(const QString& text, int column) {
    int position = 0;
    for (; column > 1 && position < text.size(); --column) {
        position += text[position].isHighSurrogate() ? 2 : 1;
    }
    return position;
}

bool touches(const QString& text, TextPlace place, int position) {
    return positionOf(text, place.column) <= position &&
           position <= positionOf(text, place.column + place.length);
}

QTextLayout::FormatRange inkedRange(const QString& text, TextPlace place, Ink ink,
                                    const QPalette& palette) {
    QTextLayout::FormatRange range = rangeOf(text, place);
    range.format.setForeground(colourOf(ink, palette));
    return range;
}

QTextLayout::FormatRange faultRange(const QString& text, TextPlace place, const QPalette& palette) {
    QTextLayout::FormatRange fault = inkedRange(text, place, Ink::Fault, palette);
    if (fault.length == 0) {
        // What is missing has no width, so the character before it takes the line.
        fault.start = std::max(fault.start - 1, 0);
        fault.length = 1;
    }
    fault.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    fault.format.setUnderlineColor(colourOf(Ink::Fault, palette));
    return fault;
}

} // namespace frostline
