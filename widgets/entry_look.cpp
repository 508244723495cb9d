#include "widgets/entry_look.h"

#include "widgets/painted_icon.h"

#include <QPainter>

namespace frostline {
namespace {

/// For the tables whose entries have no `look` field to go by, or have a rule of their own.
std::optional<Look> lookByTable(const Project& project, const std::string& table,
                                const std::string& id) {
    if (table == "levels") {
        return Look{project.levels.find(id)->kind == LevelKind::Vault ? "door" : "stairs"};
    }
    if (table == "items") {
        return itemLook(*project.items.find(id));
    }
    if (table == "objects") {
        return objectLook(*project.objects.find(id));
    }
    if (table == "statuses") {
        return statusLook(*project.statuses.find(id), id);
    }
    if (table == "hazards") {
        return hazardLook(*project.hazards.find(id));
    }
    if (table == "counters") {
        return counterLook(*project.counters.find(id));
    }
    if (table == "plans") {
        return Look{"bricks"};
    }
    if (table == "choices" || table == "tables") {
        return Look{table == "choices" ? "book" : "scroll"};
    }
    return std::nullopt;
}

} // namespace

std::optional<Look> entityLook(const Project& project, const Path& entity) {
    const Node node = Node(project).at(entity);
    if (!node || entity.size() != 2) {
        return std::nullopt;
    }
    const std::string& table = entity[0];
    if (table == "encounters") {
        const std::vector<std::string> members = node.child("enemies").keys();
        return members.empty() ? Look{"skull"} : entityLook(project, {"enemies", members.front()});
    }
    if (const std::optional<Look> look = lookByTable(project, table, entity.back())) {
        return look;
    }
    if (!node.child("look")) {
        return table == "pages" ? std::optional(Look{"page"}) : std::nullopt;
    }
    const DrawnEntity drawn{.look = node.child("look").as<std::string>(),
                            .colour = node.child("colour").as<Colour>()};
    if (table == "gems") {
        const std::vector<std::string> ids = Node(project).child(table).keys();
        return gemLook(drawn, std::ranges::find(ids, entity.back()) - ids.begin());
    }
    return table == "zones" ? lookOf(drawn, "bricks") : enemyLook(drawn, entity.back());
}

QIcon lookIcon(const Look& look) {
    return paintedIcon([look](QPainter& painter, const QRect& rect, QIcon::Mode) {
        const double margin = rect.width() / 12.0;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0x2b, 0x33, 0x42));
        painter.drawRoundedRect(rect, 2 * margin, 2 * margin);
        paintLook(painter, QRectF(rect).adjusted(margin, margin, -margin, -margin), look);
    });
}

QIcon entityIcon(const Project& project, const Path& entity) {
    const std::optional<Look> look = entityLook(project, entity);
    return look ? lookIcon(*look) : QIcon();
}

} // namespace frostline
