#pragma once

#include "core/base/problem.h"

#include <QMap>
#include <QStringList>

namespace frostline::tiled {

/// Thrown inside this folder for a file that cannot be read. `readMap` turns it into its result.
struct Fault {
    Problem problem;
};

/// A part of a map, tileset or template, in the shape that Tiled's XML gives it. Tiled's JSON is
/// read into the same shape, so that one reader interprets both.
struct Element {
    QString name;
    QMap<QString, QString> attributes;
    QString text;
    /// The gids of `data` or a `chunk` that lists them one by one instead of encoding them as text.
    std::vector<std::uint32_t> gids;
    std::vector<Element> children;
    /// Where it is: a line of XML, or a path into JSON.
    int line = 0;
    Path path;

    /// The first child of that name, or null.
    const Element* child(const QString& childName) const;
    /// The class, which only Tiled 1.9 does not write as `type`.
    QString className() const;

    // These throw for a value that is no number or is out of range, or absent with no default.
    int integer(const QString& key, int low, int high, std::optional<int> byDefault = {}) const;
    double number(const QString& key, double byDefault) const;

    /// A problem at this element's place.
    Problem problem(const ProblemKind& kind, const QStringList& arguments = {}) const;
    [[noreturn]] void refuse(const ProblemKind& kind, const QStringList& arguments = {}) const;
};

/// No number of pixels or cells may be further from 0.
inline constexpr int largestCoordinate = 500'000'000;

/// Reads one of Tiled's files, as JSON or XML according to its extension. `kind` is what it must
/// be: "map", "tileset" or "template".
Element readElementFile(const QString& path, const QString& kind);

} // namespace frostline::tiled
