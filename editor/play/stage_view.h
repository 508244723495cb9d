#pragma once

#include "editor/play/stage.h"

#include <QGraphicsView>

namespace frostline {

/// Shows the whole of one stage at a time, and tells it of its size.
class StageView : public QGraphicsView {
    Q_OBJECT

public:
    explicit StageView(QWidget* parent = nullptr);

    void setStage(Stage* stage);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitStage();

    Stage* stage_ = nullptr;
};

} // namespace frostline
