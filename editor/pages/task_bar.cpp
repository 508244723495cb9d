#include "editor/pages/task_bar.h"

#include "widgets/menu_offer.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace frostline {

TaskBar::TaskBar(Priority priority) : bar_(new QProgressBar), task_(priority) {
    bar_->setRange(0, BackgroundTask::wholeProgress);
    auto* button = new QPushButton(tr("Cancel"));
    offerInMenu(button, tr("Cancel the Work"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(bar_, 1);
    layout->addWidget(button);

    connect(&task_, &BackgroundTask::progressed, bar_, &QProgressBar::setValue);
    connect(&task_, &BackgroundTask::busyChanged, this, &QWidget::setVisible);
    connect(button, &QPushButton::clicked, this, [this] {
        cancel();
        emit cancelled();
    });
    hide();
}

void TaskBar::start(const QString& caption, BackgroundTask::Work work) {
    bar_->setFormat(caption);
    task_.start(std::move(work));
}

} // namespace frostline
