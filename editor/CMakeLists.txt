# What the command line shares with the editor. It needs no display.
find_package(ZLIB REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
find_package(Threads REQUIRED)
frostline_sources(sources text files exchange jobs)
add_library(frostline_shared STATIC ${sources})
target_link_libraries(frostline_shared
    PUBLIC frostline_core frostline_templates Qt6::Gui Threads::Threads
    PRIVATE ZLIB::ZLIB PkgConfig::zstd nlohmann_json::nlohmann_json)
frostline_precompile(frostline_shared <QCoreApplication> <QStringList> <core/run/game.h>)

frostline_sources(sources play)
add_library(frostline_play STATIC ${sources})
target_link_libraries(frostline_play PUBLIC frostline_shared frostline_widgets)
target_compile_definitions(frostline_play PUBLIC FROSTLINE_VERSION="${PROJECT_VERSION}")
frostline_precompile(frostline_play <QtWidgets> <core/run/game.h>)
frostline_compile_quickly(frostline_play)

frostline_sources(sources document forms screens window)
add_library(frostline_editor STATIC ${sources})
target_link_libraries(frostline_editor PUBLIC frostline_play PRIVATE frostline_manual)
frostline_batch(frostline_editor)
target_precompile_headers(frostline_editor REUSE_FROM frostline_play)
frostline_compile_quickly(frostline_editor)
