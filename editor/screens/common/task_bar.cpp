#include "editor/screens/common/task_bar.h"

#include "widgets/layouts.h"
#include "widgets/menu_offer.h"

#include <QProgressBar>
#include <QPushButton>

namespace frostline {

TaskBar::TaskBar(Priority priority) : bar_(new QProgressBar), task_(priority) {
    auto* button = new QPushButton(tr("Cancel"));
    offerInMenu(button, tr("Cancel the Work"));
    layOutRow(this, {{bar_, 1}, button}, {noMargins});

    connect(&task_, &BackgroundTask::progressed, bar_, [this](int share) {
        // A search can outlast its estimate. The bar then shows only that it is busy.
        bar_->setMaximum(share < BackgroundTask::wholeProgress ? BackgroundTask::wholeProgress : 0);
        bar_->setValue(share);
    });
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
