cmake_minimum_required(VERSION 3.24)
project(TerminalGame LANGUAGES C)

find_package(Frostline REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)

add_executable(terminal_game terminal_game.c)
target_link_libraries(terminal_game PRIVATE Frostline::frostline PkgConfig::jansson)
