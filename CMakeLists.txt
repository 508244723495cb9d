cmake_minimum_required(VERSION 3.24)
project(Frostline VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# moc 6.4 cannot parse libstdc++'s <concepts> when a file reaches it first, so it skips it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_program(CCACHE ccache)
if(CCACHE)
    # Without these settings ccache passes over whatever uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers
                        $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -fno-semantic-interposition)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises these on correct uses of variant, optional and small_vector, once inlined.
    add_compile_options(-Wno-free-nonheap-object -Wno-maybe-uninitialized -Wno-stringop-overread
                        -Wno-stringop-overflow -Wno-array-bounds -Wno-restrict)
endif()

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR})

# Sets `variable` to the sources and headers below the given folders.
function(frostline_sources variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Precompiles the libraries' headers that nearly every file of the target reads, and any others
# given. clang-tidy runs without them, so a file must still include what it uses.
function(frostline_precompile target)
    target_precompile_headers(${target} PRIVATE
        <algorithm> <any> <functional> <map> <memory> <optional> <set> <span> <variant>
        <boost/container/small_vector.hpp> <boost/container/static_vector.hpp>
        <boost/random/taus88.hpp> <boost/random/uniform_int_distribution.hpp> ${ARGN})
endfunction()

# For the interface, where the time is spent in Qt. Outside a release that is under a sanitizer or
# in a debugger, and unoptimised code compiles in half the time.
function(frostline_compile_quickly target)
    target_compile_options(${target} PRIVATE
        $<$<AND:$<NOT:$<CONFIG:Release>>,$<CXX_COMPILER_ID:GNU,Clang>>:-O0>)
endfunction()

enable_testing()
add_subdirectory(core)
add_subdirectory(tests/golden)

option(FROSTLINE_CORE_ONLY "Build only the core and its golden tests, which need no Qt" OFF)
if(FROSTLINE_CORE_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Svg Test Widgets)
set(CMAKE_AUTOMOC ON)
# Under Ninja, moc runs again only when a file that it has read changes, and so would miss new ones.
file(GLOB moc_timestamps ${PROJECT_BINARY_DIR}/*/*_autogen/timestamp
                         ${PROJECT_BINARY_DIR}/*/*/*_autogen/timestamp)
if(moc_timestamps)
    file(REMOVE ${moc_timestamps})
endif()
add_subdirectory(resources)
add_subdirectory(widgets)
add_subdirectory(editor)
add_subdirectory(app/cli)
add_subdirectory(app/editor)
add_subdirectory(packaging)
add_subdirectory(tests)
