# The templates are apart from the pictures because the command line needs only them.
add_library(frostline_templates STATIC)
qt_add_resources(frostline_templates templates PREFIX / FILES sample.frostline.json blank.frostline.json)
target_link_libraries(frostline_templates PRIVATE Qt6::Core)

file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg sprites/*.svg)
add_library(frostline_pictures STATIC)
qt_add_resources(frostline_pictures pictures PREFIX / FILES ${pictures})
target_link_libraries(frostline_pictures PRIVATE Qt6::Core)
