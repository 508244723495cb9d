#include "widgets/menu_offer.h"

#include <QAbstractButton>

namespace frostline {
namespace {

constexpr const char* textProperty = "menuText";

} // namespace

void offerInMenu(QAbstractButton* button, const QString& text) {
    button->setProperty(textProperty, text);
}

QString menuTextOf(const QAbstractButton& button) {
    return button.property(textProperty).toString();
}

} // namespace frostline
