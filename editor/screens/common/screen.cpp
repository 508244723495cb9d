#include "editor/screens/common/screen.h"

#include "editor/forms/form.h"
#include "widgets/layouts.h"

#include <QSplitter>

namespace frostline {
namespace {

constexpr int previewWidth = 380;

} // namespace

Screen::Screen(const EditorContext& context, ScreenInfo info)
    : context_(context), info_(std::move(info)), panes_(new QSplitter) {
    panes_->setChildrenCollapsible(false);
    panes_->setHandleWidth(1);
    layOutColumn(this, {panes_}, {noMargins});

    const auto refreshIfInView = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    connect(&context.document, &Document::changed, this, refreshIfInView);
    connect(&context.viewpoint, &Viewpoint::changed, this, refreshIfInView);
}

bool Screen::edits(const Path& place) const {
    return !place.empty() && std::ranges::count(info_.parts, place[0]) > 0;
}

void Screen::setPreview(QWidget* preview, std::function<void()> update) {
    auto* pane = new QWidget;
    layOutColumn(pane, {preview}, {QMargins(10, 8, 10, 8)});
    panes_->setStretchFactor(panes_->count() - 1, 0);
    addPane(pane, previewWidth, 1);
    updatePreview_ = std::move(update);
}

void Screen::addPane(QWidget* pane, int width, int stretch) {
    panes_->addWidget(pane);
    panes_->setStretchFactor(panes_->count() - 1, stretch);
    widths_ << width;
    panes_->setSizes(widths_);
}

QByteArray Screen::paneWidths() const {
    return panes_->saveState();
}

void Screen::restorePaneWidths(const QByteArray& widths) {
    panes_->restoreState(widths);
}

void Screen::refresh() {
    refreshPanes();
    if (updatePreview_) {
        updatePreview_();
    }
}

void Screen::showEvent(QShowEvent* event) {
    refresh();
    QWidget::showEvent(event);
}

FormScreen::FormScreen(const EditorContext& context, const ScreenInfo& info)
    : Screen(context, info), form_(new Form(context, projectField(), info.parts, info.columns)) {
    addPane(form_, form_->comfortableWidth(), 1);
}

void FormScreen::reveal(const Path& place) {
    refresh();
    form_->reveal(place);
}

void FormScreen::refreshPanes() {
    form_->record().showPath({});
}

} // namespace frostline
