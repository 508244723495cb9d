#pragma once

#include "core/base/problem.h"
#include "widgets/qt_fwd.h"

#include <QWidget>

namespace frostline {

/// Shows its content, or in its place the reason why there is nothing to show.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    PreviewPanel();

    QWidget* content() const { return content_; }
    /// Empty while the content is shown.
    QString notice() const;

    void showContent();
    void showNotice(const QString& text);
    /// Shows the first of the errors, and returns whether there was one.
    bool showErrors(const Problems& errors);

private:
    QStackedLayout* stack_;
    QWidget* content_;
    QLabel* notice_;
};

} // namespace frostline
