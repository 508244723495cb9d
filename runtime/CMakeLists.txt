# The tests link these objects, and the library is made of them and of the core.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(frostline_runtime_objects OBJECT ${sources})
target_link_libraries(frostline_runtime_objects
    PUBLIC frostline_core PRIVATE nlohmann_json::nlohmann_json)
target_compile_definitions(frostline_runtime_objects
    PRIVATE FROSTLINE_BUILDING FROSTLINE_VERSION="${PROJECT_VERSION}")
set_target_properties(frostline_runtime_objects PROPERTIES UNITY_BUILD OFF)

if(EMSCRIPTEN)
    add_executable(frostline_runtime)
    set_target_properties(frostline_runtime PROPERTIES SUFFIX .mjs)
    # The binaryen that comes with conda-forge's Emscripten is too old for a link at -O2.
    target_link_options(frostline_runtime PRIVATE -O1 --no-entry -sALLOW_MEMORY_GROWTH
        -sSTACK_SIZE=4MB -sFILESYSTEM=0 -sEXPORTED_FUNCTIONS=_malloc,_free
        -sEXPORTED_RUNTIME_METHODS=UTF8ToString,stringToNewUTF8,lengthBytesUTF8,getValue)
else()
    add_library(frostline_runtime SHARED)
    # The 1 stays for as long as the interface only grows.
    set_target_properties(frostline_runtime PROPERTIES SOVERSION 1)
endif()
target_link_libraries(frostline_runtime PRIVATE frostline_runtime_objects frostline_core)
target_include_directories(frostline_runtime INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
set_target_properties(frostline_runtime PROPERTIES OUTPUT_NAME frostline EXPORT_NAME frostline)
if(MINGW)
    # One file, frostline.dll, that needs nothing but Windows.
    target_link_options(frostline_runtime PRIVATE -static -s)
    set_target_properties(frostline_runtime PROPERTIES PREFIX "")
elseif(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(frostline_runtime PRIVATE
        LINKER:--as-needed,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
install(TARGETS frostline_runtime EXPORT frostline INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES frostline.h TYPE INCLUDE)
install(DIRECTORY examples DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libfrostline USE_SOURCE_PERMISSIONS)

install(EXPORT frostline FILE FrostlineConfig.cmake NAMESPACE Frostline::
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Frostline)
write_basic_package_version_file(FrostlineConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/FrostlineConfigVersion.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Frostline)

# Its paths start from its own folder, so that it holds under any prefix.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
           OUTPUT_VARIABLE prefix_from_pc_folder)
configure_file(frostline.pc.in frostline.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/frostline.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
