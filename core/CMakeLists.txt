frostline_sources(sources .)
add_library(frostline_core STATIC ${sources})
target_link_libraries(frostline_core
    PUBLIC Boost::headers
    PRIVATE nlohmann_json::nlohmann_json PkgConfig::xxhash)
target_compile_definitions(frostline_core PUBLIC BOOST_ALLOW_DEPRECATED_HEADERS)
# At -O2 GCC leaves most loops over grids unvectorised. All of -O3 gains nothing more.
target_compile_options(frostline_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-ftree-vectorize>)
frostline_precompile(frostline_core <core/content/project.h>)
# Of an inline function the linker keeps the first copy that it sees. So the core goes first, or it
# would get the less optimised copies of its users.
target_link_options(frostline_core INTERFACE
    $<$<PLATFORM_ID:Linux>:LINKER:--whole-archive,$<TARGET_FILE:frostline_core>,--no-whole-archive>)
