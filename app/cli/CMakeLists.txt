frostline_sources(sources .)
add_executable(frostline-cli ${sources})
target_link_libraries(frostline-cli
    PRIVATE frostline_shared nlohmann_json::nlohmann_json)
target_compile_definitions(frostline-cli PRIVATE FROSTLINE_VERSION="${PROJECT_VERSION}")
frostline_batch(frostline-cli)
target_precompile_headers(frostline-cli REUSE_FROM frostline_shared)
