find_package(benchmark REQUIRED)

frostline_sources(sources .)
add_executable(benchmarks ${sources})
target_link_libraries(benchmarks PRIVATE frostline_editor frostline_test_support benchmark::benchmark)
