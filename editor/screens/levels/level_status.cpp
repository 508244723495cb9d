#include "editor/screens/levels/level_status.h"

#include "core/content/level_cells.h"
#include "editor/document/quick_fix.h"
#include "editor/forms/controls.h"
#include "editor/screens/common/screen_controls.h"
#include "editor/screens/levels/level_picture.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"
#include "editor/text/problem_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"
#include "widgets/tool_tips.h"

#include <QAction>
#include <QToolButton>

namespace frostline {
namespace {

constexpr int iconSide = 16;
constexpr int messageHeight = 26;

QString sizeText(Rect area) {
    return QString("%1 × %2").arg(area.width()).arg(area.height());
}

} // namespace

LevelStatus::LevelStatus(LevelDraft& draft, LevelCanvas& canvas)
    : draft_(draft), canvas_(canvas), icon_(new QLabel),
      message_(lineLabel("levelMessage", TextRole::Muted)),
      cell_(lineLabel("levelCell", TextRole::Muted)),
      facts_(lineLabel("levelFacts", TextRole::Muted)),
      fix_(new QAction(appIcon("check"), tr("Quick Fix"), this)),
      fixButton_(captionedButton(fix_)) {
    fix_->setShortcut(Qt::CTRL | Qt::Key_Period);
    fix_->setEnabled(false);
    fixButton_->setObjectName("levelFix");
    fixButton_->setFixedHeight(messageHeight);
    icon_->setFixedSize(iconSide, messageHeight);
    facts_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* first = newRow({icon_, {message_, 1}, fixButton_}, {.spacing = 6});
    auto* second = newRow({{cell_, 2}, {facts_, 3}});
    layOutColumn(this, {first, second}, {QMargins(10, 3, 10, 4), 0});

    soon_.setSingleShot(true);
    const auto refreshAfresh = [this] {
        refusal_.clear();
        soon_.start();
    };
    connect(&soon_, &QTimer::timeout, this, &LevelStatus::refresh);
    connect(&draft, &LevelDraft::levelChanged, this, refreshAfresh);
    connect(&draft, &LevelDraft::stampChanged, this, refreshAfresh);
    connect(&draft, &LevelDraft::selectionChanged, this, refreshAfresh);
    connect(&canvas, &CellCanvas::cursorMoved, &soon_, qOverload<>(&QTimer::start));
    connect(&canvas, &CellCanvas::zoomChanged, &soon_, qOverload<>(&QTimer::start));
    connect(&draft, &LevelDraft::refused, this, [this](const QString& reason) {
        refusal_ = reason;
        soon_.start();
    });
    connect(fix_, &QAction::triggered, this, &LevelStatus::applyFix);
}

void LevelStatus::refresh() {
    soon_.stop();
    problem_.reset();
    if (draft_.exists()) {
        for (const std::optional<Point> cell : {canvas_.cellInHand(), faultyCell_}) {
            if (!problem_ && cell) {
                problem_ = draft_.problemAt(*cell);
                faultyCell_ = problem_ ? cell : faultyCell_;
            }
        }
        if (const Problems problems = draft_.problems(); !problem_ && !problems.empty()) {
            problem_ = problems.front();
        }
        cell_->setText(cellFacts());
        facts_->setText(levelFacts());
    }
    showProblem();
}

void LevelStatus::showProblem() {
    QString text = draft_.level().kind == LevelKind::Vault
                       ? tr("Every cell can be reached from outside the vault.")
                       : tr("The level can be finished, and every cell can be reached.");
    TextRole role = TextRole::Muted;
    QIcon icon = appIcon("ok");
    if (!refusal_.isEmpty()) {
        text = refusal_;
        role = TextRole::Warning;
        icon = severityIcon(Severity::Warning);
    } else if (problem_) {
        text = problemMessage(*problem_);
        role = textRoleOf(*problem_);
        icon = severityIcon(problem_->kind.severity);
    }
    message_->setText(text);
    message_->setToolTip(plainToolTip(text));
    setTextRole(message_, role);
    icon_->setPixmap(icon.pixmap({iconSide, iconSide}, devicePixelRatio()));

    const QString fix = problem_
                            ? withoutMnemonics(quickFixText(draft_.document().project(), *problem_))
                            : QString();
    fix_->setText(fix.isEmpty() ? tr("Quick Fix") : fix);
    fix_->setToolTip(tr("Apply this quick fix (Ctrl+.)"));
    fix_->setEnabled(!fix.isEmpty() && isVisible());
    fixButton_->setVisible(!fix.isEmpty() && refusal_.isEmpty());
}

void LevelStatus::applyFix() {
    // The problem must be one of the document's level, not of a stroke that is under way.
    emit draft_.interrupted();
    refresh();
    if (const std::optional<Problem> problem = problem_; problem && fix_->isEnabled()) {
        if (const std::optional<Problem> failure = applyQuickFix(draft_.document(), *problem)) {
            emit draft_.refused(problemMessage(*failure));
        }
    }
}

QString LevelStatus::cellFacts() const {
    const std::optional<Point> cell = canvas_.cellInHand();
    if (!cell) {
        return tr("Right click picks; a right drag takes a stamp.");
    }
    const Project& project = draft_.document().project();
    const Level& level = draft_.level();
    QStringList parts{toQt(cellText(*cell)), letterName(letterAt(level, *cell))};
    parts << placementNames(project, level, *cell);
    if (const std::optional<Path> boss = bossOfLevel(*draft_.document().rules(), draft_.id());
        boss && letterAt(level, *cell) == letterOf(Tile::Stairs)) {
        parts << tr("The zone's boss: %1").arg(entryName(project, *boss));
    }
    return parts.join(" · ");
}

QString LevelStatus::levelFacts() const {
    const LevelStudy& study = draft_.study();
    QStringList parts;
    if (!draft_.selection().empty()) {
        parts << tr("Selected: %1").arg(sizeText(draft_.selection()));
    } else if (draft_.hasLargeStamp()) {
        parts << tr("Stamp: %1").arg(sizeText(boundsOf(draft_.stamp())));
    }
    if (draft_.level().kind == LevelKind::Level) {
        parts << (study.route ? tr("Steps to the stairs: %1").arg(study.route->steps())
                              : tr("No route"));
    }
    QStringList keys;
    for (const Opening& opening : study.openings) {
        if (opening.key) {
            keys << QChar(letterOf(keyTile(*opening.key)));
        }
    }
    if (!keys.isEmpty()) {
        parts << tr("Keys: %1").arg(keys.join(" → "));
    }
    parts << sizeText(boundsOf(draft_.level())) << tr("%1%").arg(qRound(canvas_.zoom() * 100));
    return parts.join("  ·  ");
}

} // namespace frostline
