# Each area has five parts, by the programs that need them.
add_library(mathcts_cases STATIC)          # Its case and id, which adapters and tests may use too.
add_library(mathcts_registrations OBJECT)  # What it tells the harness.
add_library(mathcts_executors OBJECT)      # What runs in the worker: inputs, references and checks.
add_library(mathcts_test_makers OBJECT)    # What registers a test for each operation and format.
add_library(mathcts_writers OBJECT)        # What writes its reproducers, in the worker too.
foreach(part cases registrations executors test_makers writers)
  target_include_directories(mathcts_${part} PRIVATE . "${CMAKE_CURRENT_BINARY_DIR}")
  target_include_directories(mathcts_${part} SYSTEM PRIVATE "${FFTW3_INCLUDE_DIR}" "${MPFR_INCLUDE_DIR}" "${MPC_INCLUDE_DIR}")
  target_link_libraries(mathcts_${part} PUBLIC mathcts_core PRIVATE mathcts_warnings)
endforeach()
mathcts_precompile(mathcts_cases <complex>)
target_precompile_headers(mathcts_registrations REUSE_FROM mathcts_cases)
target_precompile_headers(mathcts_executors REUSE_FROM mathcts_cases)
mathcts_precompile(mathcts_writers <complex>)
target_link_libraries(mathcts_writers PRIVATE mathcts_glue)
target_link_libraries(mathcts_test_makers PRIVATE Catch2::Catch2 mathcts_glue)

# What programs link. Nothing refers to a file that registers itself, so an archive would drop it.
add_library(mathcts_areas INTERFACE)
target_link_libraries(mathcts_areas INTERFACE $<TARGET_OBJECTS:mathcts_registrations> mathcts_cases)
add_library(mathcts_execution INTERFACE)
target_link_libraries(mathcts_execution INTERFACE $<TARGET_OBJECTS:mathcts_executors> mathcts_areas
  "${MPC_LIBRARY}" "${MPFR_LIBRARY}" "${FFTW3_STATIC_DOUBLE}" "${FFTW3_STATIC_LONG_DOUBLE}")
target_include_directories(mathcts_execution INTERFACE .)
# No library under test may bind to the reference's FFTW.
target_link_options(mathcts_execution INTERFACE LINKER:--exclude-libs,ALL)

# mathcts_area_sources(CASES file... [AREA file...]): the other files of the caller's folder, but for
# area.cpp and test.cpp, are the worker's. Its folder repro/ has its writer and that one's templates.
function(mathcts_area_sources)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "CASES;AREA")
  file(GLOB rest CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
  list(REMOVE_ITEM rest area.cpp test.cpp ${arg_CASES} ${arg_AREA})
  target_sources(mathcts_cases PRIVATE ${arg_CASES})
  target_sources(mathcts_registrations PRIVATE area.cpp ${arg_AREA})
  target_sources(mathcts_executors PRIVATE ${rest})
  file(GLOB writers CONFIGURE_DEPENDS repro/*.cpp)
  target_sources(mathcts_writers PRIVATE ${writers})
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME area)
  mathcts_add_templates(${area} repro)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/test.cpp")
    target_sources(mathcts_test_makers PRIVATE test.cpp)
  endif()
endfunction()

foreach(area fft math complex convert intrinsic blas matmul lapack opencl)
  add_subdirectory(${area})
endforeach()
