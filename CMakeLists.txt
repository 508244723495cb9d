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
    # Without the sloppiness ccache passes over whatever uses a precompiled header. Depend mode
    # saves it from running the preprocessor a second time.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 ${CCACHE})
endif()

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave members at their defaults on purpose. A switch without a
    # default is how the compiler names what a new action still lacks.
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers
                        -Werror=switch $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
                        $<$<NOT:$<PLATFORM_ID:Emscripten>>:-fno-semantic-interposition>)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 raises these on correct uses of variant, optional and small_vector, once inlined.
    add_compile_options(-Wno-free-nonheap-object -Wno-maybe-uninitialized -Wno-stringop-overread
                        -Wno-stringop-overflow -Wno-array-bounds -Wno-restrict)
    # It takes the sources of a unity batch for headers.
    add_compile_options(-Wno-subobject-linkage)
    # GCC collects its garbage only above 1 GiB, which saves a sixth of its time.
    add_compile_options(--param=ggc-min-heapsize=1048576)
endif()

option(FROSTLINE_CORE_ONLY "Build only the runtime library and the golden tests, which need no Qt" OFF)

if(CMAKE_CROSSCOMPILING)
    include(runtime/cross_headers.cmake)
else()
    find_package(Boost 1.74 REQUIRED CONFIG)
    find_package(nlohmann_json 3.11 REQUIRED)
    find_path(XXHASH_FOLDER xxhash.h REQUIRED)
endif()
if(NOT FROSTLINE_CORE_ONLY)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(nlopt REQUIRED IMPORTED_TARGET nlopt)
endif()

add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)
include_directories(${PROJECT_SOURCE_DIR})

option(FROSTLINE_UNITY "Compile the sources of a folder together, in batches" ON)
set(CMAKE_UNITY_BUILD ${FROSTLINE_UNITY})

# Sets `variable` to the sources and headers below the given folders.
function(frostline_sources variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# Gives each folder of the target its own unity batches, so local names must differ only within a
# folder. Larger batches build sooner from cold, and later after an edit.
function(frostline_batch target)
    set(batch_size 12)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        file(GLOB siblings ${folder}/*.cpp)
        list(LENGTH siblings count)
        list(FIND siblings ${source} place)
        math(EXPR batch "${place} * ((${count} - 1) / ${batch_size} + 1) / ${count}")
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${folder})
        string(MAKE_C_IDENTIFIER ${name}_${batch} name)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Precompiles the headers that nearly every file of the target reads, and any others given.
# clang-tidy runs without them, so a file must still include what it uses.
function(frostline_precompile target)
    frostline_batch(${target})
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
add_subdirectory(runtime)
add_subdirectory(tests/golden)
if(FROSTLINE_CORE_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Svg Test Widgets)
set(CMAKE_AUTOMOC ON)
# moc reads only sources, so it need not wait for the libraries to be linked.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# Under Ninja, moc runs again only when a file that it has read changes, and so would miss new ones.
file(GLOB moc_timestamps ${PROJECT_BINARY_DIR}/*/*_autogen/timestamp
                         ${PROJECT_BINARY_DIR}/*/*/*_autogen/timestamp)
if(moc_timestamps)
    file(REMOVE ${moc_timestamps})
endif()
add_subdirectory(resources)
add_subdirectory(widgets)
# Nothing from here on is hot, and -Og is the level that compiles fastest while it still inlines.
add_compile_options($<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-Og>)
add_subdirectory(editor)
add_subdirectory(app/cli)
add_subdirectory(app/editor)
add_subdirectory(packaging)
add_subdirectory(tests)
