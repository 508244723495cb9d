# It is linked only under TSan, but is declared in all presets so that it is linted.
add_library(tsan_thread_pool STATIC EXCLUDE_FROM_ALL thread_pool.cpp)
set_target_properties(tsan_thread_pool PROPERTIES AUTOMOC OFF)
target_link_libraries(tsan_thread_pool PRIVATE Qt6::Core)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    target_compile_options(tsan_thread_pool PRIVATE -fno-sanitize=thread)
    target_link_libraries(frostline_shared INTERFACE tsan_thread_pool)
    target_link_options(frostline_shared INTERFACE
        LINKER:--wrap=_ZN11QThreadPool5startEP9QRunnablei
        LINKER:--wrap=_ZN11QThreadPool5startESt8functionIFvvEEi)
endif()
