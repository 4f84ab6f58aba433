find_program(XMLLINT_PROGRAM xmllint REQUIRED)
find_program(JUNITPARSER_PROGRAM junitparser REQUIRED)

add_library(planted_faults OBJECT planted/faults.cpp planted/misbehave.cpp)
add_library(planted_transform STATIC planted/transform.cpp)
target_include_directories(planted_transform PUBLIC ../src ../areas)
target_include_directories(planted_transform SYSTEM PUBLIC "${FFTW3_INCLUDE_DIR}")
target_link_libraries(planted_transform PUBLIC mathcts_cases mathcts_glue)
target_link_libraries(planted_faults PUBLIC planted_transform)

function(add_planted_library name)
  add_library(${name} MODULE ${ARGN})
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/selftest")
endfunction()

add_planted_library(planted_fftw planted/fftw_interface.cpp)
add_planted_library(planted_double_only planted/fftw_interface.cpp)
target_link_libraries(planted_fftw PRIVATE planted_faults)
target_link_libraries(planted_double_only PRIVATE planted_faults)
target_compile_definitions(planted_double_only PRIVATE PLANTED_DOUBLE_ONLY)

add_planted_library(planted_r2r planted/r2r.cpp)
target_link_libraries(planted_r2r PRIVATE planted_transform)

add_planted_library(planted_libm planted/libm.cpp planted/complex.cpp)
target_link_libraries(planted_libm PRIVATE planted_transform)
target_compile_options(planted_libm PRIVATE -fno-builtin)

add_planted_library(planted_system planted/system.cpp)
target_link_libraries(planted_system PRIVATE planted_transform)
target_compile_options(planted_system PRIVATE -fno-builtin)

# Debian keeps it apart from whichever library is libblas.so.3.
find_file(REFERENCE_BLAS_LIBRARY blas/libblas.so.3 PATHS "/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}" REQUIRED)
set_property(DIRECTORY APPEND PROPERTY COMPILE_DEFINITIONS "REFERENCE_BLAS=\"${REFERENCE_BLAS_LIBRARY}\"")
add_planted_library(planted_cblas planted/cblas.cpp planted/cblas_families.cpp)
# It is linked too, so that the library's own known failures apply.
target_link_libraries(planted_cblas PRIVATE planted_transform -Wl,--push-state,--no-as-needed "${REFERENCE_BLAS_LIBRARY}" -Wl,--pop-state)

find_file(REFERENCE_LAPACK_LIBRARY lapack/liblapack.so.3 PATHS "/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}" REQUIRED)
add_planted_library(planted_lapack planted/lapack.cpp)
target_link_libraries(planted_lapack PRIVATE planted_transform)
set_property(SOURCE planted/lapack.cpp command/lapack.cpp PROPERTY COMPILE_DEFINITIONS "REFERENCE_LAPACK=\"${REFERENCE_LAPACK_LIBRARY}\"")

add_planted_library(planted_impostor planted/impostor.cpp)
target_link_libraries(planted_impostor PRIVATE planted_transform mathcts_results)

add_planted_library(planted_matmul planted/matmul.cpp planted/matmul_unit.cpp)
target_link_libraries(planted_matmul PRIVATE planted_transform)
target_compile_options(planted_matmul PRIVATE -fno-trapping-math)

if(TARGET mathcts-opencl)
  add_planted_library(planted_opencl planted/opencl.cpp)
  target_include_directories(planted_opencl SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
  target_link_libraries(planted_opencl PRIVATE planted_transform)
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp unit/*.cpp command/*.cpp)
list(FILTER sources EXCLUDE REGEX "/command/gpus\\.cpp$")
add_executable(mathcts-selftest ${sources} planted/direct_backend.cpp ../../utils/mathcts/forecast.cpp)
target_include_directories(mathcts-selftest PRIVATE . "${MPFR_INCLUDE_DIR}")
target_link_libraries(mathcts-selftest PRIVATE
  mathcts_harness mathcts_execution mathcts_families mathcts_routines mathcts_warnings Catch2::Catch2WithMain)
target_compile_options(mathcts-selftest PRIVATE -O0)
target_compile_definitions(mathcts-selftest PRIVATE
  "SELFTEST_COMPILER=\"${CMAKE_CXX_COMPILER}\""
  "SELFTEST_CTEST=\"${CMAKE_CTEST_COMMAND}\"" "SELFTEST_JUNITPARSER=\"${JUNITPARSER_PROGRAM}\"")
mathcts_precompile(mathcts-selftest <nlohmann/json.hpp> <catch2/catch_test_macros.hpp>)

foreach(runtime cuda clfft vkfft clblast opencl)
  if(TARGET mathcts-${runtime})
    string(TOUPPER ${runtime} name)
    target_compile_definitions(mathcts-selftest PRIVATE SELFTEST_${name})
  endif()
endforeach()
if(TARGET mathcts-hip AND MATHCTS_HIP_PLATFORM STREQUAL "amd")
    target_compile_definitions(mathcts-selftest PRIVATE SELFTEST_HIP_FOR_AMD)
  # So that the linter sees the stand-in. rocm/run.sh builds it for use.
  add_library(rocm_stand_in OBJECT EXCLUDE_FROM_ALL rocm/runtime.cpp rocm/compiler.cpp rocm/hardware.cpp)
  target_link_libraries(rocm_stand_in PRIVATE mathcts_hip_api)

endif()

if(TARGET mathcts-cufft)
  add_planted_library(planted_cuda planted/mock_cudart.cpp planted/mock_cufft.cpp)
  target_include_directories(planted_cuda SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
  target_link_libraries(planted_cuda PRIVATE planted_transform)
  target_sources(mathcts-selftest PRIVATE command/gpus.cpp)
else()
  message(STATUS "mathcts self-tests: those on a mock GPU are off, as the cufft adapter is")
endif()

# So that the fuzzer's source is always compiled. The preset "fuzz" links it.
add_library(mathcts_fuzz_target OBJECT fuzz/cases.cpp)
target_link_libraries(mathcts_fuzz_target PRIVATE mathcts_results mathcts_glue)
if(MATHCTS_CXX_FLAGS MATCHES "fuzzer-no-link")
  add_executable(mathcts-fuzz ../src/core/text_file.cpp ../src/run/case_list.cpp fuzz/cases.cpp)
  target_include_directories(mathcts-fuzz PRIVATE ../src)
  target_link_libraries(mathcts-fuzz PRIVATE mathcts_areas mathcts::icu)
  target_link_options(mathcts-fuzz PRIVATE -fsanitize=fuzzer)
endif()

include(Catch)
catch_discover_tests(mathcts-selftest PROPERTIES LABELS selftest SKIP_REGULAR_EXPRESSION "test cases: +1 . 1 skipped")
