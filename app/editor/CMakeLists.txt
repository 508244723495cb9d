add_executable(frostline main.cpp)
target_link_libraries(frostline PRIVATE frostline_editor)
