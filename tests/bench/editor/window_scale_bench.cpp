#include "editor/jobs/scheduler.h"
#include "editor/window/jump_dialog.h"
#include "editor/window/theme.h"
#include "tests/bench/editor/timed_editor.h"
#include "tests/bench/ratio.h"
#include "tests/bench/scaled_projects.h"

#include <QApplication>
#include <QLineEdit>

namespace frostline::bench {
namespace {

/// A field of each screen whose cost could follow the size of the project.
std::vector<Path> editedFields() {
    return {
        {"enemies", "wisp", "hp"}, {"zones", "cellars", "sight"}, {"items", "bread", "quantity"}};
}

Job opening(const Project& project) {
    return [project] { Editor(project).visitScreens(); };
}

Job editing(const Project& project, const Path& field) {
    const auto editor = std::make_shared<Editor>(project);
    editor->window.reveal(field);
    finishFrame();
    return [editor, field] {
        const int number = 11 + editor->document.history().count() % 2;
        const bool isCurve = fieldAt(field)->kind == FieldKind::Curve;
        editor->document.setLeaf(field, isCurve ? Leaf(Curve(number)) : Leaf(number));
        finishFrame();
    };
}

Job jumping(const Project& project) {
    return [editor = std::make_shared<Editor>(project)] {
        JumpDialog dialog(editor->document.project(), &editor->window);
        dialog.show();
        for (const QChar letter : QString("wisp")) {
            dialog.findChild<QLineEdit*>()->insert(letter);
            finishFrame();
        }
    };
}

std::vector<Ratio> ratios() {
    applyTheme(Theme::Dark);
    std::vector<Ratio> all;
    for (const auto& [names, larger, smaller] : scales()) {
        const Promise linear = atMostTimesAsLong(10);
        all.push_back(
            {"a window and its screens for " + names, opening(larger), opening(smaller), linear});
        for (const Path& field : editedFields()) {
            all.push_back({"editing " + field.toString() + " in a window on " + names,
                           editing(larger, field), editing(smaller, field), linear});
        }
        all.push_back(
            {"jumping to an enemy in " + names, jumping(larger), jumping(smaller), linear});
    }
    const Path field = editedFields().front();
    all.push_back({"an edit in a window beside 200 levels of 128 x 128 / of 8 x 8",
                   editing(projectWithLevelsOfSide(128), field),
                   editing(projectWithLevelsOfSide(8), field), atMostTimesAsLong(1.2)});
    return all;
}

double bytesToShow(const Project& project) {
    Scheduler::instance().waitUntilIdle();
    const double before = heapInUse();
    Editor editor(project);
    editor.visitScreens();
    Scheduler::instance().waitUntilIdle();
    return heapInUse() - before;
}

std::vector<Growth> growths() {
    std::vector<Growth> all;
    for (const auto& [names, larger, smaller] : scales()) {
        // The first window on a project fills the caches of fonts and pictures.
        opening(larger)();
        all.push_back(
            {"the heap of a window on " + names, bytesToShow(larger), bytesToShow(smaller), 10});
    }
    return all;
}

const Group group("window_scale", ratios, growths);

} // namespace
} // namespace frostline::bench
