#pragma once

#include "core/base/problem.h"
#include "widgets/qt_fwd.h"

#include <QTextLayout>

namespace frostline {

/// A word that can stand at some place in an effect or a condition.
struct Completion {
    QString word;
    QString meaning;
};

/// The kinds of word that have a colour of their own.
enum class Ink { Action, Entity, Variable, Number, Keyword, Fault };

/// The core counts characters from 1, and Qt counts UTF-16 units from 0.
int positionOf(const QString& text, int column);

/// Whether a cursor at the position is in the place, or at either end of it.
bool touches(const QString& text, TextPlace place, int position);

QTextLayout::FormatRange inkedRange(const QString& text, TextPlace place, Ink ink,
                                    const QPalette& palette);
/// A wavy line under the place.
QTextLayout::FormatRange faultRange(const QString& text, TextPlace place, const QPalette& palette);

} // namespace frostline
