# Nothing here is hot, and -O1 compiles faster.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O1>)

# What the command line shares with the editor. It needs no display.
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(Threads REQUIRED)
frostline_sources(sources io jobs text)
add_library(frostline_shared STATIC ${sources})
target_link_libraries(frostline_shared
    PUBLIC frostline_core frostline_templates Qt6::Gui Threads::Threads
    PRIVATE ZLIB::ZLIB PkgConfig::zstd ${CSV_LIBRARY} nlohmann_json::nlohmann_json)
frostline_precompile(frostline_shared <QCoreApplication> <QStringList>)

frostline_sources(sources play)
add_library(frostline_play STATIC ${sources})
target_link_libraries(frostline_play PUBLIC frostline_shared frostline_widgets)
target_compile_definitions(frostline_play PRIVATE FROSTLINE_VERSION="${PROJECT_VERSION}")
frostline_precompile(frostline_play <QGraphicsObject> <QPainter> <QWidget>)
frostline_compile_quickly(frostline_play)

frostline_sources(sources document forms pages window)
add_library(frostline_editor STATIC ${sources})
target_link_libraries(frostline_editor PUBLIC frostline_play PRIVATE frostline_manual)
frostline_precompile(frostline_editor <QBoxLayout> <QCoreApplication> <QPainter> <QWidget>)
frostline_compile_quickly(frostline_editor)
