# The folders in which a bot's run spends its time. More inlining makes it 3% cheaper, and would
# double the time that the others take to compile.
frostline_sources(hot_sources battle bots combat grid)
add_library(frostline_hot_core OBJECT ${hot_sources})
target_compile_options(frostline_hot_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-finline-limit=400>)

frostline_sources(sources .)
list(TRANSFORM sources REPLACE "/\\./" "/")
list(REMOVE_ITEM sources ${hot_sources})
if(FROSTLINE_CORE_ONLY)
    list(FILTER sources EXCLUDE REGEX "^${CMAKE_CURRENT_SOURCE_DIR}/lab/")
endif()
add_library(frostline_core STATIC $<TARGET_OBJECTS:frostline_hot_core> ${sources})

foreach(target frostline_hot_core frostline_core)
    target_link_libraries(${target}
        PUBLIC Boost::headers
        PRIVATE nlohmann_json::nlohmann_json $<TARGET_NAME_IF_EXISTS:PkgConfig::nlopt>)
    target_include_directories(${target} SYSTEM PRIVATE ${XXHASH_FOLDER})
    target_compile_definitions(${target} PUBLIC BOOST_ALLOW_DEPRECATED_HEADERS)
    # At -O2 GCC leaves most loops over grids unvectorised. All of -O3 gains nothing more.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-ftree-vectorize>)
    frostline_precompile(${target} <core/content/project.h>)
endforeach()

# Of an inline function the linker keeps the first copy that it sees. So in a program the core goes
# first, or it would get the less optimised copies of its users.
set(is_linux_program $<AND:$<PLATFORM_ID:Linux>,$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>>)
target_link_options(frostline_core INTERFACE
    $<${is_linux_program}:LINKER:--whole-archive,$<TARGET_FILE:frostline_core>,--no-whole-archive>)
