#include "editor/exchange/tiled/layer_data.h"

#include "editor/exchange/tiled/element_parsers.h"

#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace frostline::tiled {
namespace {

constexpr ProblemKind tooFew{
    "bad_layer_data",
    FROSTLINE_TR("The layer data holds only %1 of its %2 cells. Was it cut off?")};
constexpr ProblemKind tooManyInLayer{
    "bad_layer_data",
    FROSTLINE_TR("The layer data holds more than the %1 cells that its size calls for.")};
constexpr ProblemKind damaged{"bad_layer_data",
                              FROSTLINE_TR("The layer's %1 data is damaged or cut off.")};
constexpr ProblemKind unknownEncoding{
    "bad_layer_data", FROSTLINE_TR("The encoding “%1” is unknown. Tiled's are csv and base64.")};
constexpr ProblemKind unknownCompression{
    "bad_layer_data",
    FROSTLINE_TR("The compression “%1” is unknown. Tiled's are gzip, zlib and zstd.")};

// These two give nothing for damaged data, and `limit` bytes for data that has more.

std::optional<QByteArray> inflated(const QByteArray& packed, qsizetype limit) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    QByteArray bytes(limit, '\0');
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(packed.constData()),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = static_cast<uInt>(limit)};
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK) {
        return std::nullopt;
    }
    const bool isWhole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_in == 0;
    inflateEnd(&stream);
    bytes.chop(stream.avail_out);
    return isWhole || stream.avail_out == 0 ? std::optional(bytes) : std::nullopt;
}

std::optional<QByteArray> zstdUnpacked(const QByteArray& packed, qsizetype limit) {
    QByteArray bytes(limit, '\0');
    const std::size_t size = ZSTD_decompress(bytes.data(), limit, packed.data(), packed.size());
    if (ZSTD_isError(size) == 0) {
        return bytes.left(static_cast<qsizetype>(size));
    }
    return ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? std::optional(bytes)
                                                                  : std::nullopt;
}

QByteArray unpacked(const Element& block, const QString& compression, qsizetype limit) {
    const auto packed =
        QByteArray::fromBase64Encoding(block.text.toLatin1().simplified().replace(" ", ""),
                                       QByteArray::AbortOnBase64DecodingErrors);
    if (!packed) {
        block.refuse(damaged, {"base64"});
    }
    if (compression.isEmpty()) {
        return packed.decoded.left(limit);
    }
    if (compression != "gzip" && compression != "zlib" && compression != "zstd") {
        block.refuse(unknownCompression, {compression});
    }
    const auto bytes = (compression == "zstd" ? zstdUnpacked : inflated)(*packed, limit);
    return bytes ? *bytes : throw Fault{block.problem(damaged, {compression})};
}

std::vector<std::uint32_t> fromBase64(const Element& block, const QString& compression,
                                      std::size_t count) {
    constexpr std::size_t gidBytes = sizeof(std::uint32_t);
    const QByteArray bytes =
        unpacked(block, compression, (static_cast<qsizetype>(count) + 1) * qsizetype{gidBytes});
    std::vector<std::uint32_t> gids(bytes.size() / gidBytes);
    if (gids.size() == count && bytes.size() % gidBytes != 0) {
        block.refuse(tooManyInLayer, {QString::number(count)});
    }
    for (std::size_t index = 0; index < gids.size(); ++index) {
        gids[index] = qFromLittleEndian<std::uint32_t>(bytes.constData() + index * gidBytes);
    }
    return gids;
}

std::vector<std::uint32_t> fromCsv(const Element& block, std::size_t count) {
    std::vector<std::uint32_t> gids;
    Element place{.line = block.line, .path = block.path};
    QStringView rest = block.text;
    while (!rest.isEmpty() && rest.back().isSpace()) {
        rest.chop(1);
    }
    while (gids.size() <= count && !rest.isEmpty()) {
        const qsizetype comma = rest.indexOf(u',');
        const QStringView value = comma < 0 ? rest : rest.first(comma);
        const QStringView gid = value.trimmed();
        if (place.line > 0) {
            place.line += static_cast<int>(std::count(value.begin(), gid.end(), u'\n'));
        }
        gids.push_back(parseGid(gid, place));
        rest = comma < 0 ? QStringView() : rest.sliced(comma + 1);
    }
    return gids;
}

} // namespace

std::vector<std::uint32_t> decodeGids(const Element& data, const Element& block,
                                      std::size_t count) {
    const QString encoding = data.attributes.value("encoding");
    if (!encoding.isEmpty() && encoding != "csv" && encoding != "base64") {
        data.refuse(unknownEncoding, {encoding});
    }
    std::vector<std::uint32_t> gids = block.gids;
    if (gids.empty()) {
        gids = encoding == "base64" ? fromBase64(block, data.attributes.value("compression"), count)
                                    : fromCsv(block, count);
    }
    if (gids.size() < count) {
        block.refuse(tooFew, {QString::number(gids.size()), QString::number(count)});
    }
    if (gids.size() > count) {
        block.refuse(tooManyInLayer, {QString::number(count)});
    }
    return gids;
}

} // namespace frostline::tiled
