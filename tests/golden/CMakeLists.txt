file(GLOB replays CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/replays/*.frostrun)
if(EMSCRIPTEN)
    add_test(NAME golden_runtime
             COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_SOURCE_DIR}/runtime_replays.mjs
                     $<TARGET_FILE:frostline_runtime> ${replays})
    return()
endif()

add_compile_options($<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
# Windows looks for a DLL beside the program.
if(NOT WIN32)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

add_executable(runtime_replays runtime_replays.cpp)
target_link_libraries(runtime_replays PRIVATE frostline_runtime nlohmann_json::nlohmann_json)
add_test(NAME golden_runtime COMMAND runtime_replays ${replays})

add_executable(golden_check golden_check.cpp)
target_link_libraries(golden_check PRIVATE frostline_core nlohmann_json::nlohmann_json)
foreach(check IN ITEMS seeds bots replays)
    add_test(NAME golden_${check} COMMAND golden_check ${check} ${PROJECT_SOURCE_DIR})
    set_tests_properties(golden_${check} PROPERTIES LABELS core_tests)
endforeach()
