add_executable(frostline main.cpp)
target_link_libraries(frostline PRIVATE frostline_editor)
target_compile_definitions(frostline PRIVATE FROSTLINE_VERSION="${PROJECT_VERSION}")
