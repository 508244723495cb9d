#include "editor/screens/enemies/form_graph.h"

#include "editor/forms/controls.h"
#include "editor/text/item_text.h"
#include "editor/text/place_name.h"
#include "widgets/battle/battle_style.h"
#include "widgets/entry_look.h"

#include <QPainter>
#include <QPainterPath>
#include <QToolButton>

#include <set>

namespace frostline {
namespace {

constexpr std::size_t mostVertices = 16;
constexpr QSize vertexSize{124, 56};
constexpr int rowPitch = 152;

/// The enemy that leads to this one and has nothing before it, as far as circles allow.
Path firstOf(const std::vector<FormLink>& links, Path entity) {
    for (std::set<Path> seen = {entity};;) {
        const auto earlier = std::ranges::find_if(links, [&](const FormLink& link) {
            return link.to == entity && !seen.contains(link.from);
        });
        if (earlier == links.end()) {
            return entity;
        }
        seen.insert(entity = earlier->from);
    }
}

QString labelOf(const FormLink& link, const Project& project) {
    const QString deed = link.action == Action::Become   ? FormGraph::tr("becomes")
                         : link.action == Action::Summon ? FormGraph::tr("summons")
                                                         : FormGraph::tr("places");
    const QString cause = link.trait                  ? triggerText(*link.trait)
                          : link.from[0] == "hazards" ? FormGraph::tr("When it goes off")
                                                      : entryName(project, link.effects.parent());
    return cause + '\n' + deed;
}

} // namespace

void FormGraph::addVertices(const std::vector<FormLink>& links, const Path& chosen) {
    const auto add = [this](const Path& entity, int row) {
        if (vertices_.size() < mostVertices &&
            std::ranges::count(vertices_, entity, &Vertex::entity) == 0) {
            vertices_.push_back({entity, row});
        }
    };
    add(firstOf(links, chosen), 0);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows meanwhile.
    for (std::size_t next = 0; next < vertices_.size(); ++next) {
        for (const FormLink& link : links) {
            if (link.from == vertices_[next].entity) {
                add(link.to, vertices_[next].row + 1);
            }
        }
    }
}

void FormGraph::addButton(Vertex& vertex, const Project& project, bool isChosen) {
    auto* button = vertex.button = new QToolButton(this);
    const auto enemy =
        vertex.entity[0] == "enemies" ? project.enemies.find(vertex.entity[1]) : nullptr;
    const QString name = entryName(project, vertex.entity);
    button->setText(
        withoutMnemonics(enemy ? tr("%1 · %2 HP").arg(name, QString::number(enemy->hp)) : name));
    button->setIcon(entityIcon(project, vertex.entity));
    button->setIconSize({30, 30});
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setCheckable(true);
    button->setChecked(isChosen);
    connect(
        button, &QToolButton::clicked, this,
        [this, entity = vertex.entity] { emit placeChosen(entity); }, Qt::QueuedConnection);
    button->show();
}

void FormGraph::setDesign(const Project& project, const std::string& enemy) {
    for (const Vertex& vertex : std::exchange(vertices_, {})) {
        vertex.button->hide();
        vertex.button->deleteLater();
    }
    edges_.clear();
    std::vector<Reference> references = referencesIn(Node(project).child("enemies"), {"enemies"});
    std::ranges::move(referencesIn(Node(project).child("hazards"), {"hazards"}),
                      std::back_inserter(references));
    const std::vector<FormLink> links = formLinks(project, references);
    const Path chosen{"enemies", enemy};
    if (std::ranges::any_of(links, [&](const FormLink& link) {
            return link.from == chosen || link.to == chosen;
        })) {
        addVertices(links, chosen);
    }
    for (Vertex& vertex : vertices_) {
        addButton(vertex, project, vertex.entity == chosen);
    }
    const auto placeOf = [this](const Path& entity) -> std::size_t {
        return std::ranges::find(vertices_, entity, &Vertex::entity) - vertices_.begin();
    };
    for (const FormLink& link : links) {
        const Edge edge{placeOf(link.from), placeOf(link.to), labelOf(link, project),
                        link.action == Action::Become};
        const auto isAlike = [&](const Edge& other) {
            return other.from == edge.from && other.to == edge.to;
        };
        if (std::max(edge.from, edge.to) < vertices_.size() &&
            std::ranges::none_of(edges_, isAlike)) {
            edges_.push_back(edge);
        }
    }
    setMinimumHeight(
        vertices_.empty() ? 0 : vertices_.back().row * rowPitch + vertexSize.height() + 60);
    arrange();
}

void FormGraph::arrange() {
    for (auto vertex = vertices_.begin(); vertex != vertices_.end(); ++vertex) {
        const auto inRow =
            static_cast<int>(std::ranges::count(vertices_, vertex->row, &Vertex::row));
        const auto before = static_cast<int>(
            std::ranges::count(vertices_.begin(), vertex, vertex->row, &Vertex::row));
        QRect box({},
                  QSize(std::min(std::max(vertex->button->sizeHint().width(), vertexSize.width()),
                                 width() / inRow - 6),
                        vertexSize.height()));
        box.moveCenter({width() * (2 * before + 1) / (2 * inRow),
                        12 + vertex->row * rowPitch + vertexSize.height() / 2});
        vertex->button->setGeometry(box);
    }
    update();
}

void FormGraph::resizeEvent(QResizeEvent*) {
    arrange();
}

/// A link to a lower row goes down to it. Any other goes round by the right.
void FormGraph::paintEdge(QPainter& painter, const Edge& edge) const {
    const QRectF from = vertices_[edge.from].button->geometry();
    const QRectF to = vertices_[edge.to].button->geometry();
    const bool goesDown = vertices_[edge.to].row > vertices_[edge.from].row;
    QPainterPath line(goesDown ? QPointF(from.center().x(), from.bottom())
                               : QPointF(from.right(), from.center().y() + 14));
    if (goesDown) {
        line.lineTo(to.center().x(), to.top() - rowPitch + vertexSize.height() + 22);
        line.lineTo(to.center().x(), to.top());
    } else {
        const QPointF end(to.right(), to.center().y() - 14);
        line.cubicTo(line.currentPosition() + QPointF(90, 20), end + QPointF(90, -20), end);
    }
    const QColor colour = palette().color(QPalette::Text);
    painter.strokePath(line, QPen(colour, 1.5, edge.isBecoming ? Qt::SolidLine : Qt::DashLine));
    battle_style::paintArrow(painter, line.pointAtPercent(line.percentAtLength(line.length() - 8)),
                             line.currentPosition(), colour, 2);
    // A label below its source has the width of its target's column, so that siblings' never meet.
    const auto inRow = std::ranges::count(vertices_, vertices_[edge.to].row, &Vertex::row);
    const int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QRectF label =
        fontMetrics()
            .boundingRect(0, 0, width() / static_cast<int>(inRow) - 8, 0, flags, edge.label)
            .adjusted(-3, 0, 3, 0);
    label.moveCenter(goesDown ? QPointF(to.center().x(), to.top() - 20 - label.height() / 2)
                              : line.pointAtPercent(0.5));
    label.moveLeft(std::clamp(label.left(), 0.0, std::max(width() - label.width(), 0.0)));
    painter.fillRect(label, palette().window());
    painter.setPen(colour);
    painter.drawText(label, flags, edge.label);
}

void FormGraph::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (vertices_.empty()) {
        painter.drawText(
            rect().adjusted(24, 24, -24, -24), Qt::AlignCenter | Qt::TextWordWrap,
            tr("It has one form, and summons nobody. Write “become ENEMY” or “summon ENEMY” in a "
               "trait or an Intent, or add a boss from a template with + above the list."));
    }
    for (const Edge& edge : edges_) {
        paintEdge(painter, edge);
    }
}

} // namespace frostline
