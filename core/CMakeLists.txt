frostline_sources(sources .)
add_library(frostline_core STATIC ${sources})
target_link_libraries(frostline_core
    PUBLIC Boost::headers
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash)
target_compile_definitions(frostline_core PUBLIC BOOST_ALLOW_DEPRECATED_HEADERS)
frostline_precompile(frostline_core <core/content/project.h>)
