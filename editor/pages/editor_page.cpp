#include "editor/pages/editor_page.h"

#include "editor/forms/form.h"

#include <QBoxLayout>
#include <QSplitter>

namespace frostline {
namespace {

constexpr int previewWidth = 380;

} // namespace

EditorPage::EditorPage(const EditorContext& context, PageInfo info)
    : context_(context), info_(std::move(info)), panes_(new QSplitter) {
    panes_->setChildrenCollapsible(false);
    panes_->setHandleWidth(1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(panes_);

    const auto refreshIfInView = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    connect(&context.document, &Document::changed, this, refreshIfInView);
    connect(&context.viewpoint, &Viewpoint::changed, this, refreshIfInView);
}

bool EditorPage::edits(const Path& place) const {
    return !place.empty() && std::ranges::count(info_.parts, place[0]) > 0;
}

void EditorPage::setPreview(QWidget* preview, std::function<void()> update) {
    auto* pane = new QWidget;
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->addWidget(preview);
    panes_->setStretchFactor(panes_->count() - 1, 0);
    addPane(pane, previewWidth, 1);
    updatePreview_ = std::move(update);
}

void EditorPage::addPane(QWidget* pane, int width, int stretch) {
    panes_->addWidget(pane);
    panes_->setStretchFactor(panes_->count() - 1, stretch);
    widths_ << width;
    panes_->setSizes(widths_);
}

void EditorPage::refresh() {
    refreshPanes();
    if (updatePreview_) {
        updatePreview_();
    }
}

void EditorPage::showEvent(QShowEvent* event) {
    refresh();
    QWidget::showEvent(event);
}

FormPage::FormPage(const EditorContext& context, const PageInfo& info)
    : EditorPage(context, info),
      form_(new Form(context, projectField(), info.parts, info.columns)) {
    addPane(form_, form_->comfortableWidth(), 1);
}

void FormPage::reveal(const Path& place) {
    refresh();
    form_->reveal(place);
}

void FormPage::refreshPanes() {
    form_->record().showPath({});
}

} // namespace frostline
