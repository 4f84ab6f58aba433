# What the mathcts command and the Catch2 binary share.
add_library(mathcts_harness STATIC
  closing.cpp
  selection/budget.cpp selection/idle_entries.cpp selection/offer_probe.cpp selection/planning.cpp selection/queues.cpp selection/rerun.cpp
  selection/resuming.cpp selection/sampling.cpp selection/sharding.cpp selection/targets.cpp selection/tests.cpp
  selection/workload.cpp
  supervision/child.cpp supervision/conversation.cpp supervision/device_lock.cpp
  supervision/earlier_cases.cpp supervision/entry_run.cpp supervision/supervisor.cpp
  supervision/watchdog.cpp supervision/worker_link.cpp)
target_include_directories(mathcts_harness PUBLIC .)
target_link_libraries(mathcts_harness PUBLIC mathcts_results mathcts_areas PRIVATE mathcts_glue)
mathcts_precompile(mathcts_harness <nlohmann/json.hpp>)

add_library(mathcts_main OBJECT collecting.cpp judging.cpp main.cpp)
target_link_libraries(mathcts_main PUBLIC mathcts_harness Catch2::Catch2 PRIVATE mathcts_glue)
target_precompile_headers(mathcts_main REUSE_FROM mathcts_harness)

add_library(mathcts_registry OBJECT registry.cpp)
target_link_libraries(mathcts_registry PRIVATE mathcts_harness Catch2::Catch2 mathcts_glue)
target_precompile_headers(mathcts_registry REUSE_FROM mathcts_harness)

add_library(mathcts_serving STATIC
  worker/backtrace.cpp worker/compiler_sampler.cpp worker/fork_guard.cpp worker/opening.cpp worker/reproducing.cpp worker/server.cpp worker/serving.cpp)
target_include_directories(mathcts_serving PUBLIC .)
target_link_libraries(mathcts_serving PUBLIC mathcts_execution mathcts_results PRIVATE mathcts_glue)
target_precompile_headers(mathcts_serving REUSE_FROM mathcts_harness)

# mathcts_add_worker(TARGET source...)
function(mathcts_add_worker target)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE mathcts_serving mathcts_glue)
  # A library that is bound to its own symbols would not see a copy of libc's data in the program.
  target_compile_options(${target} PRIVATE -fPIC)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  mathcts_add_program(${target} lib/mathcts)
  set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH ${MATHCTS_REFERENCE_RPATH})
endfunction()
mathcts_add_worker(mathcts-worker worker/main.cpp $<TARGET_OBJECTS:mathcts_writers>)

file(GLOB profiles CONFIGURE_DEPENDS config/*.toml)
mathcts_add_profiles(${profiles})
