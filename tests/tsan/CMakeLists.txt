# It is linked only under TSan, but is declared in all presets so that it is linted.
add_library(tsan_thread_pool STATIC EXCLUDE_FROM_ALL thread_pool.cpp)
set_target_properties(tsan_thread_pool PROPERTIES AUTOMOC OFF)
target_link_libraries(tsan_thread_pool PRIVATE Qt6::Core)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    target_compile_options(tsan_thread_pool PRIVATE -fno-sanitize=thread)
    target_link_libraries(frostline_shared INTERFACE tsan_thread_pool)
    target_link_options(frostline_shared INTERFACE
        LINKER:--wrap=_ZNK20QFutureInterfaceBase6derefTEv
        LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei
        LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi)

    # QProcess cannot start a program under TSan, so CTest starts the command line itself.
    set(project ${PROJECT_SOURCE_DIR}/resources/sample.frostline.json)
    function(threads_test command)
        add_test(NAME threads_${command}
                 COMMAND frostline-cli ${command} ${project} --threads 4 ${ARGN})
    endfunction()
    threads_test(check --seeds 1..200)
    threads_test(battle --seeds 1..300 --enemy wisp)
    threads_test(find --seeds 1..300 --where "depth == 3")
    threads_test(simulate --seeds 1..70 --bot greedy)
    threads_test(compare --seeds 1..70 --bot greedy --set ice.spawn_chance=0.5)
endif()
