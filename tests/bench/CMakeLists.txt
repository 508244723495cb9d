# Only the benchmarks need these, so everything else builds without them.
find_package(benchmark QUIET)
pkg_check_modules(libtcod QUIET IMPORTED_TARGET libtcod)
if(NOT benchmark_FOUND OR NOT libtcod_FOUND)
    message(STATUS "The benchmarks are left out: they need Google Benchmark and libtcod")
    return()
endif()

# Only `./dev bench` builds them. Each file has its own `ratios` and `group`.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
set(CMAKE_UNITY_BUILD OFF)
# The yardsticks must be optimised as the core is.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O2>)

add_library(frostline_bench_support STATIC ratio.cpp scaled_projects.cpp yardsticks.cpp)
target_link_libraries(frostline_bench_support PUBLIC frostline_test_support benchmark::benchmark)

file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(core_benchmarks main.cpp ${sources})
target_link_libraries(core_benchmarks PRIVATE frostline_bench_support frostline_runtime
                                              nlohmann_json::nlohmann_json PkgConfig::libtcod)

frostline_sources(sources editor)
add_executable(editor_benchmarks ${sources})
target_link_libraries(editor_benchmarks PRIVATE frostline_bench_support frostline_editor)

set_target_properties(frostline_bench_support core_benchmarks PROPERTIES AUTOMOC OFF)
