file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(mathcts_unit OBJECT ${sources})
target_link_libraries(mathcts_unit PRIVATE mathcts_cases Catch2::Catch2 mathcts_glue)
# By this the registry tells these tests from another project's.
target_compile_options(mathcts_unit PRIVATE "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
mathcts_precompile(mathcts_unit <complex> <set> <catch2/catch_test_macros.hpp> <catch2/matchers/catch_matchers.hpp>)
set(tests $<TARGET_OBJECTS:mathcts_unit> $<TARGET_OBJECTS:mathcts_test_makers> $<TARGET_OBJECTS:mathcts_registry>)

add_executable(mathcts-tests ${tests})
target_link_libraries(mathcts-tests PRIVATE mathcts_main)
mathcts_add_program(mathcts-tests bin)

# For a program that calls one of the families of cases, which stand beside their tests.
add_library(mathcts_families STATIC ${tests})
target_link_libraries(mathcts_families PUBLIC mathcts_cases PRIVATE Catch2::Catch2)

# What an adapter or an area, and what a test, is built with in another project. find_package(mathcts)
# has targets of these names too.
add_library(mathcts_adapter INTERFACE)
add_library(mathcts::adapter ALIAS mathcts_adapter)
target_link_libraries(mathcts_adapter INTERFACE mathcts_families)
target_compile_features(mathcts_adapter INTERFACE cxx_std_20)
target_compile_options(mathcts_adapter INTERFACE ${MATHCTS_EXACT_OPTIONS})
add_library(mathcts_test INTERFACE)
add_library(mathcts::test ALIAS mathcts_test)
target_link_libraries(mathcts_test INTERFACE mathcts::adapter Catch2::Catch2)

# From this, find_package(mathcts) links mathcts-tests again with a project's own tests.
if(PROJECT_IS_TOP_LEVEL)
  add_library(mathcts_suite STATIC ${tests} $<TARGET_OBJECTS:mathcts_main> $<TARGET_OBJECTS:mathcts_registrations>)
endif()
