# The programs hold their sample, pictures, translation and manual, so they run from anywhere. The
# runtime library has its own install rules, and a package of its own that needs no Qt.
include(GNUInstallDirs)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
add_custom_target(programs DEPENDS frostline frostline-cli frostline_runtime)
install(TARGETS frostline frostline-cli)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/frostline)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/frostline)

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

install(FILES frostline.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES frostline.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/frostline.svg
        DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

find_package(Python3 REQUIRED)
set(pages ${CMAKE_CURRENT_BINARY_DIR}/frostline.1.gz ${CMAKE_CURRENT_BINARY_DIR}/frostline-cli.1.gz)
add_custom_command(OUTPUT ${pages}
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/man_pages.py
            $<TARGET_FILE_DIR:frostline> ${CMAKE_CURRENT_BINARY_DIR}
    DEPENDS frostline frostline-cli man_pages.py frostline.1.in frostline-cli.1.in)
add_custom_target(man_pages ALL DEPENDS ${pages})
add_dependencies(programs man_pages)
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME frostline)
set(CPACK_PACKAGE_CONTACT "The Frostline maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "design and level editor for a turn-based roguelike")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME frostline)
set(CPACK_DEBIAN_EDITOR_PACKAGE_SECTION editors)
set(CPACK_DEBIAN_EDITOR_DESCRIPTION
"Frostline edits dungeons, levels, enemies and ice, shows what an edit does
over thousands of seeds, and plays the game in the same window. Its command
line checks, simulates and replays without a display.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded rather than linked: the window system's plug-in, fonts, and Qt's own Japanese.
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-noto-cjk")
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS "git, qt6-wayland")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_NAME libfrostline)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_RUNTIME_DESCRIPTION
"This is the runtime library, which plays a project inside another program,
with its C header, CMake package, pkg-config file and examples.")
include(CPack)
