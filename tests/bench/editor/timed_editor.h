#pragma once

#include "editor/window/main_window.h"

#include <QApplication>

namespace frostline::bench {

using Job = std::function<void()>;

inline void finishFrame() {
    QApplication::processEvents();
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

struct Editor {
    explicit Editor(const Project& project) : document(project) {
        window.resize(1280, 720);
        window.show();
        finishFrame();
    }

    void visitScreens() {
        for (const std::string& part : Node(document.project()).keys()) {
            window.reveal({part});
            finishFrame();
        }
    }

    Document document;
    Viewpoint viewpoint{document};
    MainWindow window{{document, viewpoint}};
};

} // namespace frostline::bench
