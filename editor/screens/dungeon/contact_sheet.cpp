#include "editor/screens/dungeon/contact_sheet.h"

#include "editor/forms/controls.h"
#include "editor/jobs/seed_batches.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/common/task_bar.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/map/map_picture.h"
#include "widgets/tool_tips.h"

#include <QAction>
#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace frostline {
namespace {

constexpr QColor failureColour(0xff, 0x8a, 0x80);
constexpr QColor captionColour(0xc8, 0xd0, 0xdc);

std::vector<Result<Floor>> buildFloors(const Ruleset& rules, SeedRange seeds, int depth,
                                       const BackgroundTask::Progress& progress) {
    std::vector<Result<Floor>> floors;
    runSeedBatches(
        seeds, {.seedsPerBatch = 1, .progress = progress.through(seeds.size())},
        [&](SeedRange one) { return buildFloor(rules, one.first, depth); },
        [&](Result<Floor> floor) { floors.push_back(std::move(floor)); });
    return floors;
}

} // namespace

/// One seed's floor, or the field that made it fail. It is disabled, and faint, while out of date.
class ContactSheet::Thumbnail final : public QAbstractButton {
public:
    Thumbnail() {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

    const std::optional<Problem>& problem() const { return problem_; }

    void setCurrent(bool isCurrent) {
        isCurrent_ = isCurrent;
        update();
    }

    void showFloor(const Ruleset& rules, const Floor& floor) {
        const MapPicture picture{floor.terrain, TileSet::of(*rules.zones[floor.zone].design)};
        image_ = picture.flatImage(picture.bounds());
        ends_ = {{floor.player, picture.tiles.flatColour(Tile::Start)},
                 {floor.stairs, picture.tiles.flatColour(Tile::Stairs)}};
        problem_.reset();
        setToolTip(ContactSheet::tr("Walkable cells: %L1 · monsters: %L2 · items: %L3")
                       .arg(floor.terrain.walkable().count())
                       .arg(floor.monsters.size())
                       .arg(floor.items.size()));
    }

    void showFailure(const Project& project, const Problem& problem) {
        problem_ = problem;
        field_ = placeName(project, problem.path).section(" › ", 2);
        setToolTip(plainToolTip(problemMessage(problem)));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.fillRect(rect(), mapBackground);
        painter.setOpacity(isEnabled() ? 1 : 0.25);
        const QRect inside = rect().adjusted(4, 4, -4, -fontMetrics().height() - 2);
        painter.setPen(problem_ ? failureColour : captionColour);
        painter.drawText(rect().adjusted(5, 0, -5, -2), Qt::AlignBottom | Qt::AlignHCenter, text());
        if (problem_) {
            painter.drawText(inside, Qt::AlignCenter | Qt::TextWordWrap,
                             ContactSheet::tr("Failed: %1").arg(field_));
            painter.drawRect(rect().adjusted(0, 0, -1, -1));
        } else if (!image_.isNull()) {
            paintFloor(painter, inside);
        }
        if (isCurrent_ || hasFocus() || underMouse()) {
            painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight),
                                isCurrent_ ? 5 : 3, hasFocus() ? Qt::DotLine : Qt::SolidLine));
            painter.drawRect(QRectF(rect()));
        }
    }

private:
    void paintFloor(QPainter& painter, const QRect& room) const {
        QRectF target({}, QSizeF(image_.size()).scaled(room.size(), Qt::KeepAspectRatio));
        target.moveCenter(QRectF(room).center());
        const double scale = target.width() / image_.width();
        painter.save();
        painter.setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
        // Enlarged by a whole number first, so that smoothing keeps the cells' edges.
        painter.drawImage(target, image_.scaled(image_.size() * (static_cast<int>(scale) + 1)));
        painter.setPen(mapBackground);
        for (const auto& [cell, colour] : ends_) {
            painter.setBrush(colour);
            painter.drawEllipse(target.topLeft() + QPointF(cell.x + 0.5, cell.y + 0.5) * scale, 3.5,
                                3.5);
        }
        painter.restore();
    }

    QImage image_;
    std::vector<std::pair<Point, QColor>> ends_;
    std::optional<Problem> problem_;
    QString field_;
    bool isCurrent_ = false;
};

ContactSheet::ContactSheet()
    : previous_(new QAction(appIcon("previous"), tr("&Previous Seeds"), this)),
      next_(new QAction(appIcon("next"), tr("&Next Seeds"), this)),
      caption_(sentenceLabel("sheetCaption")), task_(new TaskBar(Priority::Preview)) {
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (int index = 0; index < seedsPerPage; ++index) {
        Thumbnail* thumbnail = thumbnails_.emplace_back(new Thumbnail);
        grid->addWidget(thumbnail, index / columns, index % columns);
        connect(thumbnail, &QAbstractButton::clicked, this, [this, index] { choose(index); });
    }
    layOutColumn(this, {createPagingRow(), {sheet, 1}}, {noMargins, 4});
    connect(task_, &TaskBar::cancelled, this, [this] {
        caption_->setText(tr("Cancelled. Turn the page, or edit the zone, to start again."));
    });
}

QLayout* ContactSheet::createPagingRow() {
    previous_->setShortcut(Qt::CTRL | Qt::Key_BracketLeft);
    previous_->setEnabled(false);
    next_->setShortcut(Qt::CTRL | Qt::Key_BracketRight);
    connect(previous_, &QAction::triggered, this, [this] { turnPage(-1); });
    connect(next_, &QAction::triggered, this, [this] { turnPage(1); });
    auto* row = new QHBoxLayout;
    row->addStrut(task_->sizeHint().height());
    addParts(row, {actionButton(previous_), actionButton(next_), {caption_, 1}, {task_, 1}});
    return row;
}

SeedRange ContactSheet::seeds() const {
    return {{page_ * seedsPerPage + 1}, {(page_ + 1) * seedsPerPage}};
}

void ContactSheet::setDesign(std::shared_ptr<const Ruleset> rules, Seed seed, int depth) {
    seed_ = seed;
    if (rules != rules_ || depth != depth_) {
        rules_ = std::move(rules);
        depth_ = depth;
        generate();
    }
    for (int index = 0; index < seedsPerPage; ++index) {
        thumbnails_[index]->setCurrent(seeds()[index] == seed_);
    }
}

void ContactSheet::turnPage(int step) {
    page_ += step;
    previous_->setEnabled(page_ > 0);
    if (isVisible()) {
        generate();
        setDesign(rules_, seed_, depth_);
    } else {
        task_->cancel();
        rules_.reset();
    }
}

void ContactSheet::generate() {
    for (Thumbnail* thumbnail : thumbnails_) {
        thumbnail->setEnabled(false);
    }
    caption_->setText(tr("Seeds %1 to %2 at depth %3.")
                          .arg(seeds().first.value)
                          .arg(seeds().last.value)
                          .arg(depth_));
    task_->start("%p%", [this, rules = rules_, range = seeds(),
                         depth = depth_](const BackgroundTask::Progress& progress) {
        return [this, floors = buildFloors(*rules, range, depth, progress)] { showFloors(floors); };
    });
}

void ContactSheet::showFloors(const std::vector<Result<Floor>>& floors) {
    int failed = 0;
    for (int index = 0; index < seedsPerPage; ++index) {
        Thumbnail& thumbnail = *thumbnails_[index];
        thumbnail.setText(tr("Seed %1").arg(seeds()[index].value));
        if (floors[index]) {
            thumbnail.showFloor(*rules_, *floors[index]);
        } else {
            thumbnail.showFailure(rules_->project, floors[index].problem());
            ++failed;
        }
        thumbnail.setEnabled(true);
    }
    caption_->setText(
        caption_->text() + ' ' +
        (failed > 0 ? tr("%1 of them failed.").arg(failed) : tr("A click opens one.")));
}

void ContactSheet::choose(int index) {
    if (const std::optional<Problem>& problem = thumbnails_[index]->problem()) {
        emit failureChosen({seeds()[index], depth_, *problem});
    } else {
        emit floorChosen(seeds()[index], depth_);
    }
}

} // namespace frostline
