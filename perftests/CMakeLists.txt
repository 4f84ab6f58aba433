# The cases that `mathcts bench` and `mathcts soak` select from.
add_library(mathcts_benchmarks STATIC benchmarks.cpp soak_work.cpp)
target_include_directories(mathcts_benchmarks PUBLIC .)
target_link_libraries(mathcts_benchmarks PUBLIC mathcts_harness PRIVATE mathcts_glue)
target_link_libraries(mathcts PRIVATE mathcts_benchmarks)

# The one program that links Google Benchmark.
if(TARGET benchmark::benchmark)
  file(GLOB sources CONFIGURE_DEPENDS worker/*.cpp)
  mathcts_add_worker(mathcts-bench-worker ${sources})
  target_link_libraries(mathcts-bench-worker PRIVATE benchmark::benchmark)
  mathcts_precompile(mathcts-bench-worker)
else()
  message(STATUS "mathcts: `mathcts bench` and `mathcts soak` are off, as Google Benchmark 1.7 was not found")
endif()

if(MATHCTS_SELFTESTS)
  add_planted_library(planted_paced selftest/paced_fftw.cpp)
  target_include_directories(planted_paced SYSTEM PRIVATE "${FFTW3_INCLUDE_DIR}")
  target_link_libraries(planted_paced PRIVATE mathcts_glue ${CMAKE_DL_LIBS})
endif()

# The suite's own speed against its floor. It is for work on mathcts, and is not installed.
if(MATHCTS_SELFTESTS)
  file(GLOB sources CONFIGURE_DEPENDS suite/*.cpp)
  add_executable(mathcts-floor ${sources})
  target_link_libraries(mathcts-floor PRIVATE mathcts_harness mathcts_serving mathcts_glue)
  set_target_properties(mathcts-floor PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<TARGET_FILE_DIR:mathcts>")
endif()
