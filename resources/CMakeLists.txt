# The templates and translations are apart from the pictures because the command line needs only them.
add_library(frostline_templates STATIC)
qt_add_resources(frostline_templates templates PREFIX / FILES sample.frostline.json blank.frostline.json)
set(japanese ${CMAKE_CURRENT_BINARY_DIR}/frostline_ja.qm)
add_custom_command(OUTPUT ${japanese} DEPENDS translations/frostline_ja.ts
    COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/translations/frostline_ja.ts -qm ${japanese})
qt_add_resources(frostline_templates translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${japanese})
target_link_libraries(frostline_templates PRIVATE Qt6::Core)

file(GLOB pictures CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg sprites/*.svg)
add_library(frostline_pictures STATIC)
qt_add_resources(frostline_pictures pictures PREFIX / FILES ${pictures})
target_link_libraries(frostline_pictures PRIVATE Qt6::Core)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
                                   ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
add_library(frostline_manual STATIC)
qt_add_resources(frostline_manual manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
target_link_libraries(frostline_manual PRIVATE Qt6::Core)
