#pragma once

#include "core/rules/form_checks.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// An enemy with all the forms, summonses and hazards that lead to it or from it, as a graph.
class FormGraph : public QWidget {
    Q_OBJECT

public:
    void setDesign(const Project& project, const std::string& enemy);

signals:
    void placeChosen(const frostline::Path& entity);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Vertex {
        Path entity;
        /// How many links it is from the first form.
        int row = 0;
        QToolButton* button = nullptr;
    };

    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0;
        QString label;
        bool isBecoming = false;
    };

    void addVertices(const std::vector<FormLink>& links, const Path& chosen);
    void addButton(Vertex& vertex, const Project& project, bool isChosen);
    void arrange();
    void paintEdge(QPainter& painter, const Edge& edge) const;

    std::vector<Vertex> vertices_;
    std::vector<Edge> edges_;
};

} // namespace frostline
