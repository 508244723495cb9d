#include "widgets/entry_look.h"

#include "widgets/painted_icon.h"

#include <QPainter>

namespace frostline {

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
    if (table == "levels") {
        return Look{project.levels.find(entity.back())->kind == LevelKind::Vault ? "door"
                                                                                 : "stairs"};
    }
    if (table == "items") {
        return itemLook(*project.items.find(entity.back()));
    }
    if (table == "objects" || table == "plans") {
        return table == "objects" ? objectLook(*project.objects.find(entity.back()))
                                  : Look{"bricks"};
    }
    if (table == "statuses") {
        return statusLook(*project.statuses.find(entity.back()), entity.back());
    }
    if (table == "hazards" || table == "counters") {
        return table == "hazards" ? hazardLook(*project.hazards.find(entity.back()))
                                  : counterLook(*project.counters.find(entity.back()));
    }
    if (table == "choices" || table == "tables") {
        return Look{table == "choices" ? "book" : "scroll"};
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
