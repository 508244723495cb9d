if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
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
