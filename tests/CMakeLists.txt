set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

frostline_sources(sources support)
add_library(frostline_test_support STATIC ${sources})
target_link_libraries(frostline_test_support PUBLIC frostline_core Qt6::Test)
target_compile_definitions(frostline_test_support
    PRIVATE FROSTLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
frostline_batch(frostline_test_support)

# One program for all tests below the folders, because linking dozens is slow. CTest runs each
# file's class as a test of its own: seat_test.cpp holds SeatTest and is the test `seat`.
function(frostline_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LIBRARIES")
    frostline_sources(sources ${arg_FOLDERS})
    add_executable(${program} ${sources})
    target_link_libraries(${program} PRIVATE frostline_test_support ${arg_LIBRARIES})
    frostline_batch(${program})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        string(REGEX REPLACE ".*/(.*)_test\\.cpp$" "\\1" name ${source})
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen
                                                LABELS ${program})
    endforeach()
endfunction()

add_subdirectory(bench)
add_subdirectory(tsan)

# Tests spend their time in the libraries, and compile much faster unoptimised.
add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

frostline_tests(core_tests FOLDERS core runtime
    LIBRARIES frostline_runtime_objects nlohmann_json::nlohmann_json)
target_sources(core_tests PRIVATE console_main.cpp)
frostline_precompile(core_tests <QTest> <core/run/game.h>)

add_library(failing_disk SHARED failing_disk/failing_disk.cpp)
set_target_properties(failing_disk PROPERTIES AUTOMOC OFF)
target_link_libraries(failing_disk PRIVATE ${CMAKE_DL_LIBS})

frostline_tests(cli_tests FOLDERS app LIBRARIES Qt6::Gui)
target_sources(cli_tests PRIVATE console_main.cpp)
target_compile_definitions(cli_tests PRIVATE FROSTLINE_CLI="$<TARGET_FILE:frostline-cli>"
                                             FAILING_DISK="$<TARGET_FILE:failing_disk>")
add_dependencies(cli_tests frostline-cli failing_disk)

# Debian's jsonschema belongs to Debian's Python, which need not be the first on the path.
find_program(FROSTLINE_PYTHON python3 HINTS /usr/bin)
add_test(NAME schema COMMAND ${FROSTLINE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/app/schema_test.py
                             $<TARGET_FILE:frostline-cli> ${PROJECT_SOURCE_DIR})

add_test(NAME translations COMMAND ${FROSTLINE_PYTHON} ${PROJECT_SOURCE_DIR}/tools/translations.py
                                   $<TARGET_FILE:Qt6::lupdate> check)

add_test(NAME manual_fields COMMAND ${FROSTLINE_PYTHON} ${PROJECT_SOURCE_DIR}/tools/field_reference.py
                                    $<TARGET_FILE:frostline-cli> check)
add_test(NAME manual_links COMMAND ${FROSTLINE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/docs/links_test.py
                                   ${PROJECT_SOURCE_DIR})
add_test(NAME manual_examples COMMAND ${FROSTLINE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/docs/examples_test.py
                                      $<TARGET_FILE:frostline-cli> ${PROJECT_SOURCE_DIR})

if(TARGET man_pages)
    add_test(NAME install COMMAND ${FROSTLINE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/packaging/install_test.py
                                  ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
    add_test(NAME runtime_examples COMMAND ${FROSTLINE_PYTHON} ${CMAKE_CURRENT_SOURCE_DIR}/runtime/examples_test.py
                                           ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
endif()

frostline_tests(play_tests
    FOLDERS widgets editor/files editor/exchange editor/jobs editor/play fuzz/targets
    LIBRARIES frostline_play frostline_runtime_objects failing_disk)
target_sources(play_tests PRIVATE gui_main.cpp)
frostline_precompile(play_tests <QTest> <QtWidgets> <core/run/game.h>)
# The linker would drop failing_disk, which no object before it calls.
target_link_options(play_tests PRIVATE LINKER:--no-as-needed)
frostline_tests(editor_tests
    FOLDERS editor/document editor/forms editor/screens editor/window
    LIBRARIES frostline_editor)
target_sources(editor_tests PRIVATE gui_main.cpp editor/play/hands.cpp)
target_precompile_headers(editor_tests REUSE_FROM play_tests)
target_compile_definitions(editor_tests PRIVATE
    FROSTLINE_CLI="$<TARGET_FILE:frostline-cli>" FROSTLINE_EDITOR="$<TARGET_FILE:frostline>")
add_dependencies(editor_tests frostline frostline-cli)

# It links only under the asan preset, but is declared in all so that it is linted.
add_executable(fuzzer EXCLUDE_FROM_ALL fuzz/main.cpp fuzz/targets/targets.cpp)
target_link_libraries(fuzzer PRIVATE frostline_shared frostline_runtime_objects frostline_test_support)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
