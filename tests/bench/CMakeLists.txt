# Only the benchmarks need these, so everything else builds without them.
find_package(benchmark QUIET)
pkg_check_modules(libtcod QUIET IMPORTED_TARGET libtcod)
if(NOT benchmark_FOUND OR NOT libtcod_FOUND)
    message(STATUS "The benchmarks are left out: they need Google Benchmark and libtcod")
    return()
endif()

add_library(frostline_bench_support STATIC ratio.cpp scaled_projects.cpp yardsticks.cpp)
target_link_libraries(frostline_bench_support PUBLIC frostline_test_support benchmark::benchmark)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(core_benchmarks main.cpp ${sources})
target_link_libraries(core_benchmarks PRIVATE frostline_bench_support PkgConfig::libtcod)

frostline_sources(sources editor)
add_executable(editor_benchmarks ${sources})
target_link_libraries(editor_benchmarks PRIVATE frostline_bench_support frostline_editor)

set_target_properties(frostline_bench_support core_benchmarks PROPERTIES AUTOMOC OFF)
