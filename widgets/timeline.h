#pragma once

#include <QWidget>

#include <vector>

namespace frostline {

/// A run from left to right: its marks, curves, floors and battles, and a playhead. A click or a
/// drag asks for a position.
class Timeline : public QWidget {
    Q_OBJECT

public:
    /// Texts are plain.
    struct Stretch {
        int first = 0;
        int last = 0;
        QString label;
        /// For where the label does not fit.
        QString briefLabel;
        QString tip;
    };

    enum class MarkKind { Note, Difference, CostlyRound };

    struct Mark {
        int position = 0;
        MarkKind kind = MarkKind::Note;
        QString tip;
    };

    struct Curve {
        QString name;
        QColor colour;
        /// By position. The highest is drawn at the top.
        std::vector<int> values;
    };

    explicit Timeline(QWidget* parent = nullptr);

    void setRun(int length, std::vector<Stretch> floors, std::vector<Stretch> battles);
    void setCurves(std::vector<Curve> curves);
    /// Shades these behind the curves.
    void setHighlights(std::vector<Stretch> highlights);
    void setMarks(std::vector<Mark> marks);
    const std::vector<Mark>& marks() const { return marks_; }
    void setPosition(int position);

    double xOf(int position) const;

signals:
    void positionChosen(int position);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int positionAt(double x) const;
    const Mark* markAt(QPointF point) const;
    QString tipAt(QPointF point) const;
    QRectF boxOf(const Stretch& stretch, int top, int height) const;
    void paintLabel(QPainter& painter, const QRectF& box, const Stretch& stretch) const;
    void paintCurves(QPainter& painter) const;
    void paintMark(QPainter& painter, const Mark& mark) const;

    int length_ = 0;
    int position_ = 0;
    std::vector<Stretch> floors_;
    std::vector<Stretch> battles_;
    std::vector<Stretch> highlights_;
    std::vector<Curve> curves_;
    std::vector<Mark> marks_;
};

} // namespace frostline
