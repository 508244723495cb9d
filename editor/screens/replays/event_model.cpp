#include "editor/screens/replays/event_model.h"

#include "core/replay/event_json.h"
#include "editor/forms/controls.h"
#include "editor/play/theme.h"
#include "editor/text/core_text.h"
#include "widgets/icons.h"
#include "widgets/tool_tips.h"

#include <QGuiApplication>

namespace frostline {
namespace {

/// Play mode's colours are made for a dark ground.
QColor inkOf(Tone tone) {
    const QPalette palette = QGuiApplication::palette();
    if (tone == Tone::Plain || tone == Tone::Quiet) {
        return palette.color(tone == Tone::Plain ? QPalette::Text : QPalette::PlaceholderText);
    }
    const QColor colour = colourOf(tone);
    return palette.color(QPalette::Base).lightness() < 128
               ? colour
               : QColor::fromHsl(colour.hslHue(), colour.hslSaturation(), 75);
}

} // namespace

void EventModel::select(LoadedReplay::Pointer replay, const std::set<EntryKind>& kinds,
                        const QString& text) {
    beginResetModel();
    replay_ = std::move(replay);
    rows_.clear();
    for (const ReplayEntry& entry : replay_->entries()) {
        if (kinds.contains(entry.kind) && entry.message.text.contains(text, Qt::CaseInsensitive)) {
            rows_.push_back(&entry);
        }
    }
    endResetModel();
}

void EventModel::setPosition(int position) {
    position_ = position;
    if (!rows_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, TextColumn), {Qt::BackgroundRole});
    }
}

int EventModel::rowNear(int position) const {
    const auto found = std::ranges::lower_bound(rows_, position, {}, &ReplayEntry::position);
    const int row = static_cast<int>(found - rows_.begin());
    return found != rows_.end() && (*found)->position == position ? row : std::max(row - 1, 0);
}

int EventModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int EventModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : 2;
}

QVariant EventModel::data(const QModelIndex& index, int role) const {
    const ReplayEntry& entry = *rows_[index.row()];
    const bool isText = index.column() == TextColumn;
    const bool opensPosition = index.row() == 0 || positionOf(index.row() - 1) != entry.position;
    if (role == Qt::DisplayRole) {
        return isText ? entry.message.text
                      : (opensPosition ? QString::number(entry.position) : QString());
    }
    if (role == Qt::ForegroundRole) {
        return inkOf(isText ? entry.message.tone : Tone::Quiet);
    }
    if (role == Qt::BackgroundRole && entry.position == position_) {
        QColor colour = QGuiApplication::palette().color(QPalette::Highlight);
        colour.setAlpha(60);
        return colour;
    }
    if (role == Qt::FontRole && isText && entry.kind == EntryKind::Command) {
        QFont font;
        font.setBold(true);
        return font;
    }
    if (role == Qt::DecorationRole && isText && entry.kind == EntryKind::Note) {
        return appIcon("note");
    }
    if (role == Qt::TextAlignmentRole) {
        return (Qt::AlignTop | (isText ? Qt::AlignLeft : Qt::AlignRight)).toInt();
    }
    return role == Qt::ToolTipRole ? plainToolTip(tipOf(entry)) : QVariant();
}

QString EventModel::tipOf(const ReplayEntry& entry) const {
    const Playback& playback = replay_->playback();
    return entry.event == nullptr
               ? QString()
               : toQt(eventJson(*entry.event, playback.rules(), playback.replay().seed))
                     .replace(",\"", ", \"");
}

} // namespace frostline
