#include "editor/play/theme.h"

#include "widgets/icons.h"

#include <QApplication>
#include <QLabel>
#include <QPainter>
#include <QRegularExpression>

namespace frostline {
namespace {

QString unscaledStyleSheet() {
    return R"(
        QWidget { color: #dde3ee; background: transparent; }
        QToolTip { color: #dde3ee; background: #222838; border: 1px solid #3a445c; }
        #sidePanel { background: #161a25; border-left: 1px solid #2a3144; }
        #sidePanel QToolButton { min-height: 18px; max-height: 18px; qproperty-iconSize: 16px; }
        #testBar { background: #161a25; border-bottom: 1px solid #2a3144; }
        #testBar QToolButton { padding: 2px 4px; min-height: 18px; qproperty-iconSize: 16px; }
        #testBar QToolButton:checked { background: #5a4a1e; border-color: #ffd98a; }
        #testNote, #position { font-size: 12px; }
        QComboBox { background: #242b3d; border: 1px solid #343d55; border-radius: 4px;
                    padding: 2px 6px; min-height: 18px; font-size: 11px; }
        QComboBox QAbstractItemView { background: #222838; }
        #victory { background: rgba(22, 26, 37, 240); border: 2px solid #ffd98a;
                   border-radius: 10px; margin-top: 14px; }
        #victory #title { color: #ffd98a; }
        #curtain { background: rgba(8, 10, 16, 200); }
        #card { background: #161a25; border: 1px solid #3a445c; border-radius: 10px; }
        #title { font-size: 26px; font-weight: bold; }
        #zone, #heading { font-size: 15px; font-weight: bold; color: #9fd4ff; }
        #key { font-weight: bold; color: #ffd98a; }
        #cheated, #mark { font-size: 11px; font-weight: bold; color: #ffd98a; }
        #obstacle { color: #ffd98a; }
        #news { color: #ffd98a; background: #2b2818; border-radius: 4px; padding: 8px; }
        #unlocked { color: #86dda0; }
        #alarm { background: #7d232b; color: white; padding: 6px 12px; }
        #titleScreen { background: #0c0f17; }
        #titleScreen QPushButton { padding: 9px 14px; text-align: left; }
        #titleScreen QTreeView::item { padding-right: 14px; }
        #titleScreen QHeaderView::section { background: #10131c; color: #929db3; border: none;
                                            padding: 6px 3px; }
        QLineEdit { background: #10131c; border: 1px solid #343d55; border-radius: 4px;
                    padding: 6px; }
        QLineEdit:focus { border-color: #9fd4ff; }
        QLineEdit QMenu { background: #222838; }
        #quiet, #saveSummary, #totals { color: #929db3; }
        #seed, #build { font-size: 11px; color: #929db3; }
        QPlainTextEdit { background: #10131c; border: none; font-size: 12px; }
        QProgressBar { background: #0c0e14; border: 1px solid #2a3144; color: white;
                       font-weight: bold; text-align: center; min-height: 20px; max-height: 20px; }
        QProgressBar::chunk { background: #2d8551; }
        QProgressBar[level="low"]::chunk { background: #c23b45; }
        QProgressBar[level="fed"]::chunk { background: #7a6234; }
        QProgressBar[level="hungry"] { border-color: #ffd98a; color: #ffd98a; }
        QProgressBar[level="hungry"]::chunk { background: #b8641c; }
        QProgressBar[level="starving"] { background: #c23b45; }
        QTabBar::tab { padding: 6px 16px; color: #929db3; border-bottom: 2px solid #2a3144; }
        QTabBar::tab:hover { color: #dde3ee; }
        QTabBar::tab:selected { color: #9fd4ff; border-bottom-color: #9fd4ff; }
        QTreeView { background: #10131c; border: none; show-decoration-selected: 1; }
        QTreeView::item { height: 30px; }
        QTreeView::item:selected { background: #303a52; color: white; }
        QPushButton, QToolButton { background: #242b3d; border: 1px solid #343d55;
                                   border-radius: 4px; outline: none; }
        QPushButton { padding: 7px 16px; }
        QToolButton { padding: 2px 0; font-size: 11px; }
        QPushButton:hover, QToolButton:hover { background: #303a52; }
        QPushButton:pressed, QToolButton:pressed { background: #1b2130; }
        QPushButton:focus { border-color: #9fd4ff; background: #303a52; }
        QPushButton:disabled,
        QToolButton:disabled { color: #5b657a; background: #1a1f2c; border-color: #232a3b; }
        QScrollBar:vertical { width: 8px; }
        QScrollBar::handle:vertical { background: #3a445c; border-radius: 4px; min-height: 24px; }
        QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
    )";
}

} // namespace

QString playStyleSheet(double scale) {
    const QString sheet = unscaledStyleSheet();
    if (scale == 1) {
        return sheet;
    }
    QString scaled = QString("QWidget { font-size: %1px; }")
                         .arg(qRound(QFontInfo(QApplication::font()).pixelSize() * scale));
    qsizetype done = 0;
    for (const QRegularExpressionMatch& size :
         QRegularExpression(R"(\d+(?=px(?! solid)))").globalMatch(sheet)) {
        scaled += sheet.sliced(done, size.capturedStart() - done) +
                  QString::number(qRound(size.captured().toInt() * scale));
        done = size.capturedEnd();
    }
    return scaled + sheet.sliced(done);
}

double playScale(QSize stage) {
    const double fitting = std::min(stage.width() / 1000.0, stage.height() / 650.0);
    return std::clamp(std::floor(fitting * 4 + 0.25) / 4, 1.0, 2.5);
}

QColor colourOf(Tone tone) {
    switch (tone) {
    case Tone::Quiet:
        return {0x92, 0x9d, 0xb3};
    case Tone::Heading:
        return {0x9f, 0xd4, 0xff};
    case Tone::Good:
        return {0x86, 0xdd, 0xa0};
    case Tone::Bad:
        return {0xff, 0x85, 0x85};
    case Tone::Warning:
        return {0xff, 0xd9, 0x8a};
    case Tone::Ice:
        return {0x7f, 0xe7, 0xf2};
    case Tone::Plain:
        break;
    }
    return {0xdd, 0xe3, 0xee};
}

QIcon playIcon(const QString& name) {
    const QIcon original = appIcon(name);
    if (original.isNull()) {
        return {};
    }
    const auto inColour = [&](const QColor& colour) {
        QPixmap pixmap = original.pixmap(64);
        QPainter painter(&pixmap);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(pixmap.rect(), colour);
        return pixmap;
    };
    QIcon icon(inColour(colourOf(Tone::Plain)));
    icon.addPixmap(inColour(colourOf(Tone::Quiet).darker(170)), QIcon::Disabled);
    return icon;
}

QLabel* plainLabel(const QString& name, const QString& text) {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

} // namespace frostline
