#include "editor/screens/dungeon/failure_list.h"

#include "editor/text/problem_text.h"
#include "widgets/icons.h"

namespace frostline {

FailureList::FailureList(int linesHigh) {
    constexpr int iconSize = 16;
    constexpr int rowPadding = 2;
    setFixedHeight(linesHigh * (std::max(fontMetrics().height(), iconSize) + rowPadding) +
                   2 * frameWidth());
    setIconSize({iconSize, iconSize});
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(tr("Floors that failed"));
    setToolTip(tr("A click opens the seed, and goes to the field to change."));
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated}) {
        connect(this, signal, this, [this](const QModelIndex& index) {
            if (index.isValid() && index.row() < std::ssize(failures_)) {
                // A copy, since what follows may empty the list.
                emit failureChosen(FloorFailure(failures_[index.row()]));
            }
        });
    }
    hide();
}

void FailureList::setFailures(std::vector<FloorFailure> failures) {
    failures_ = std::move(failures);
    clear();
    for (const FloorFailure& failure : failures_) {
        addItem(new QListWidgetItem(appIcon("error"), problemMessage(failure.problem)));
    }
    setVisible(!failures_.empty());
}

} // namespace frostline
