#include "editor/screens/common/preview_panel.h"

#include "editor/screens/common/screen_controls.h"
#include "editor/text/problem_text.h"

#include <QLabel>
#include <QStackedLayout>

namespace frostline {

PreviewPanel::PreviewPanel()
    : stack_(new QStackedLayout(this)), content_(new QWidget), notice_(sentenceLabel("notice")) {
    notice_->setAlignment(Qt::AlignCenter);
    notice_->setFrameShape(QFrame::StyledPanel);
    notice_->setMargin(20);
    stack_->addWidget(notice_);
    stack_->addWidget(content_);
}

QString PreviewPanel::notice() const {
    return notice_->text();
}

void PreviewPanel::showContent() {
    notice_->clear();
    stack_->setCurrentWidget(content_);
}

void PreviewPanel::showNotice(const QString& text) {
    notice_->setText(text);
    stack_->setCurrentWidget(notice_);
}

bool PreviewPanel::showErrors(const Problems& errors) {
    if (!errors.empty()) {
        showNotice(
            tr("There is no preview until this is mended.\n\n%1").arg(problemLine(errors.front())));
    }
    return !errors.empty();
}

} // namespace frostline
