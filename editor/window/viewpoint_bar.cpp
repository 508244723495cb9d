#include "editor/window/viewpoint_bar.h"

#include "editor/files/seeds.h"
#include "editor/forms/controls.h"
#include "editor/text/core_text.h"
#include "widgets/icons.h"
#include "widgets/layouts.h"

#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace frostline {

ViewpointBar::ViewpointBar(const EditorContext& context, QMenu* menu)
    : viewpoint_(context.viewpoint), seed_(new QLineEdit), depth_(new WholeNumberBox(1, 1)) {
    seed_->setObjectName("seed");
    seed_->setAccessibleName(tr("Seed"));
    seed_->setToolTip(tr("Any number or text. The same seed gives the same floors and the same "
                         "run."));
    seed_->setFixedWidth(170);
    guardInput(seed_);
    depth_->setObjectName("depth");
    depth_->setAccessibleName(tr("Depth"));
    depth_->setToolTip(tr("The depth that previews show and test starts begin at."));
    depth_->setFixedWidth(60);

    menu->addAction(tr("Type a &Seed"), Qt::CTRL | Qt::Key_L, this, [this] {
        seed_->setFocus();
        seed_->selectAll();
    });
    QAction* dice = menu->addAction(appIcon("dice"), tr("&Random Seed"), Qt::CTRL | Qt::Key_R, this,
                                    [this] { viewpoint_.setSeed(randomSeed()); });
    menu->addAction(tr("Depth &Above"), Qt::ALT | Qt::Key_PageUp, depth_, &QSpinBox::stepDown);
    menu->addAction(tr("Depth &Below"), Qt::ALT | Qt::Key_PageDown, depth_, &QSpinBox::stepUp);

    layOutRow(this,
              {textLabel(tr("Seed"), TextRole::Muted), seed_, actionButton(dice), Space{8},
               textLabel(tr("Depth"), TextRole::Muted), depth_},
              {noMargins});
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);

    connect(seed_, &QLineEdit::editingFinished, this, &ViewpointBar::commitSeed);
    connect(depth_, &QSpinBox::valueChanged, &viewpoint_, &Viewpoint::setDepth);
    connect(&viewpoint_, &Viewpoint::changed, this, &ViewpointBar::refresh);
    connect(&context.document, &Document::changed, this, &ViewpointBar::refresh);
    refresh();
}

void ViewpointBar::commitSeed() {
    viewpoint_.setSeed(parseSeed(seed_->text().toStdString()).value_or(viewpoint_.seed()));
    seed_->setModified(false);
    refresh();
}

void ViewpointBar::refresh() {
    // A word stays as it was typed for as long as it is the seed.
    if (parseSeed(seed_->text().toStdString()) != viewpoint_.seed()) {
        seed_->setText(toQt(viewpoint_.seed().toString()));
    }
    const QSignalBlocker quiet(depth_);
    depth_->setMaximum(viewpoint_.lastDepth());
    depth_->setValue(viewpoint_.depth());
}

} // namespace frostline
