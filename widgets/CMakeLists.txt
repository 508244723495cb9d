frostline_sources(sources .)
add_library(frostline_widgets STATIC ${sources})
target_link_libraries(frostline_widgets
    PUBLIC frostline_core frostline_pictures Qt6::Widgets
    PRIVATE Qt6::Svg)
frostline_precompile(frostline_widgets <QGraphicsObject> <QPainter> <QWidget> <core/run/game.h>)
frostline_compile_quickly(frostline_widgets)
