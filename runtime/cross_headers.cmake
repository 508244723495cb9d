# Without the lab, the core needs only three libraries of headers, so a cross build takes the
# host's. They are linked into a folder of their own, since the host's C headers lie beside them.
set(XXHASH_FOLDER ${PROJECT_BINARY_DIR}/host_headers)
file(MAKE_DIRECTORY ${XXHASH_FOLDER})
foreach(name IN ITEMS boost nlohmann xxhash.h)
    find_path(folder_of_${name} ${name} PATHS /usr/local/include /usr/include
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${folder_of_${name}}/${name} ${XXHASH_FOLDER}/${name} SYMBOLIC)
endforeach()
foreach(target IN ITEMS Boost::headers nlohmann_json::nlohmann_json)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${XXHASH_FOLDER})
endforeach()
