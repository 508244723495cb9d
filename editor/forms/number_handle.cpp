#include "editor/forms/number_handle.h"

#include "core/content/effect_numbers.h"
#include "core/content/references.h"
#include "core/effects/effect_scan.h"
#include "core/lab/swept_field.h"
#include "editor/forms/controls.h"
#include "editor/forms/effect_line.h"
#include "editor/forms/entry_dialogs.h"
#include "editor/text/core_text.h"
#include "editor/text/place_name.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QMouseEvent>

namespace frostline {
namespace {

constexpr int pixelsPerStep = 6;

void askForConstant(Document& document, const EffectNumber& number, QWidget* window) {
    const std::string proposed =
        unusedId(document.project(), {"constants"}, number.field.parent().back());
    IdDialog dialog(document.project(), {"constants", proposed}, NumberHandle::tr("New Constant"),
                    NumberHandle::tr("Any effect can then use it, as $ and this id. Its value is "
                                     "on the Rules screen, under Numbers."),
                    window);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    if (const Result<Project> edited = number.asConstant(document.project(), dialog.id())) {
        document.apply({NumberHandle::tr("Make the Constant %1").arg(toQt(dialog.id())),
                        {},
                        number.field,
                        number.field},
                       *edited);
    }
}

} // namespace

NumberHandle::NumberHandle(const EditorContext& context, QWidget* widget, Locate locate)
    : QObject(widget), context_(context), widget_(widget), locate_(std::move(locate)) {
    widget->setMouseTracking(true);
    widget->installEventFilter(this);
}

// What is being typed has no numbers yet that a path could name.
void NumberHandle::addTo(EffectLine* line, const EditorContext& context,
                         const std::function<Path()>& field) {
    new NumberHandle(context, line, [line, context, field](std::optional<QPoint> point) {
        const Node node = context.document.node(field());
        const std::optional<int> position = line->positionAt(point);
        return node && position && toQt(node.as<std::string>()) == line->text()
                   ? std::optional(Spot{field(), *position})
                   : std::nullopt;
    });
}

std::optional<Path> NumberHandle::numberAt(std::optional<QPoint> point) const {
    const std::optional<Spot> spot = locate_(point);
    if (!spot) {
        return std::nullopt;
    }
    const auto text = context_.document.node(spot->field).as<std::string>();
    EffectNumber number{spot->field, 0};
    for (const Token& token : numbersIn(text)) {
        if (++number.ordinal; touches(toQt(text), token.place, spot->position)) {
            return number.path();
        }
    }
    for (const Mention& mention : mentionsIn(text)) {
        if (!mention.action && context_.document.project().constants.find(mention.id) &&
            touches(toQt(text), mention.place, spot->position)) {
            return Path{"constants", mention.id, "value"};
        }
    }
    return std::nullopt;
}

bool NumberHandle::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return follow(*static_cast<QMouseEvent*>(event));
    case QEvent::ContextMenu: {
        const auto& asked = *static_cast<QContextMenuEvent*>(event);
        const std::optional<Path> number = numberAt(
            asked.reason() == QContextMenuEvent::Mouse ? std::optional(asked.pos()) : std::nullopt);
        if (number) {
            showMenu(*number, asked.globalPos());
        }
        return number.has_value();
    }
    default:
        return false;
    }
}

// The press is left to the widget, so that a click still puts the cursor there.
bool NumberHandle::follow(const QMouseEvent& event) {
    if (event.type() == QEvent::MouseButtonRelease) {
        context_.document.endGesture();
        return std::exchange(drag_, std::nullopt).value_or(Drag()).hasMoved;
    }
    if (event.type() == QEvent::MouseMove && drag_ && event.buttons() == Qt::LeftButton) {
        const int steps = (event.pos().x() - drag_->startX) / pixelsPerStep;
        drag_->hasMoved = drag_->hasMoved || steps != 0;
        setNumber(drag_->number, drag_->startValue + steps);
        return true;
    }
    const std::optional<Path> number = numberAt(event.pos());
    widget_->setCursor(number                                          ? Qt::SizeHorCursor
                       : qobject_cast<EffectLine*>(widget_) != nullptr ? Qt::IBeamCursor
                                                                       : Qt::ArrowCursor);
    drag_.reset();
    if (number && event.button() == Qt::LeftButton) {
        const Decimal value = sweptFieldAt(context_.document.project(), *number)->current;
        drag_ = {*number, event.pos().x(), static_cast<int>(value.millionths / Decimal::one)};
    }
    return false;
}

void NumberHandle::setNumber(const Path& number, int value) {
    Document& document = context_.document;
    const Result<SweptField> field = sweptFieldAt(document.project(), number);
    if (field && drag_->hasMoved) {
        const Project edited =
            field->withValue(document.project(), std::clamp(Decimal::whole(value), field->range.low,
                                                            field->range.high));
        document.setLeaf(field->fieldPath(), Node(edited).at(field->fieldPath()).leaf(),
                         Merge::WithinGesture);
    }
}

// The actions hold no pointer to this, since a cell's editor closes as they run.
void NumberHandle::showMenu(const Path& number, QPoint globalPlace) {
    QWidget* window = widget_->window();
    auto* menu = new QMenu(window);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [text, tool] : {std::pair{tr("&Sweep This Number…"), LabTool::Sweep},
                                     {tr("&Tune This Number…"), LabTool::Tune}}) {
        menu->addAction(text, window, [context = context_, number, chosen = tool] {
            emit context.viewpoint.labRequested(number, chosen);
        });
    }
    if (const std::optional<EffectNumber> plain = EffectNumber::at(number)) {
        menu->addAction(tr("Turn into a &Constant…"), window, [context = context_, plain, window] {
            askForConstant(context.document, *plain, window);
        });
    }
    menu->popup(globalPlace);
}

} // namespace frostline
