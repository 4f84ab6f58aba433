cmake_minimum_required(VERSION 3.25...4.1)
project(mathcts VERSION 0.1.0 LANGUAGES CXX
  DESCRIPTION "Conformance and accuracy tests for vendor math and FFT runtimes")

set(MATHCTS_REQUIRE "" CACHE STRING "Adapters that must be built, with commas between them")
set(MATHCTS_COMPILE_ONLY "" CACHE STRING "Adapters to compile and link, but not to use")
option(MATHCTS_SELFTESTS "Build the tests of mathcts itself" OFF)
option(MATHCTS_WERROR "Treat the compiler's warnings as errors" OFF)

# By path, as a project that includes this one may have modules of the same names.
include(cmake/Tree.cmake)
include(cmake/Runtimes.cmake)
mathcts_begin_tree("${PROJECT_BINARY_DIR}")
include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Kernels.cmake)
include(cmake/Hip.cmake)

enable_testing()
add_subdirectory(catch/src)
add_subdirectory(catch/areas)
add_subdirectory(catch/runtimes)
add_subdirectory(catch/hipTestMain)
add_subdirectory(catch/unit)
add_subdirectory(utils/mathcts)
if(MATHCTS_SELFTESTS)
  add_subdirectory(catch/selftest)
  # The self-tests build each example as its own project. This is for the warnings and the linter.
  file(GLOB examples CONFIGURE_DEPENDS examples/*/*.cpp)
  add_library(mathcts_example OBJECT
    ${examples})
  target_link_libraries(mathcts_example PRIVATE mathcts::test mathcts_glue)
  target_compile_definitions(mathcts_example PRIVATE [[MATHCTS_COMPILER=""]] [[MATHCTS_HEADERS=""]] [[MATHCTS_FLAGS=""]])
endif()
add_subdirectory(perftests)
include(cmake/Unity.cmake)

mathcts_place_file(cmake/discover.cmake share/mathcts/discover.cmake)
include(cmake/Install.cmake)
if(PROJECT_IS_TOP_LEVEL)
  mathcts_discover_tests()
  include(cmake/Package.cmake)
endif()
