# What an installed tree has besides the programs and the adapters. The component mathcts is what a
# run needs, and mathcts-dev is what find_package(mathcts) needs.

# Gives the tree a copy of a library, so that it needs no distribution's version of it.
# Sets `variable` to its place in the tree.
function(mathcts_bundle library variable)
  get_target_property(type ${library} TYPE)
  if(type STREQUAL "SHARED_LIBRARY")
    set(name "$<TARGET_SONAME_FILE_NAME:${library}>")
    string(MAKE_C_IDENTIFIER "mathcts_copy_${library}" copy)
    add_custom_command(OUTPUT ${copy}.done DEPENDS "$<TARGET_FILE:${library}>" VERBATIM
      COMMAND "${CMAKE_COMMAND}" -E copy_if_different "$<TARGET_FILE:${library}>" "${MATHCTS_MODULE_DIR}/${name}"
      COMMAND "${CMAKE_COMMAND}" -E touch ${copy}.done)
    add_custom_target(${copy} DEPENDS ${copy}.done)
    add_dependencies(mathcts_core ${copy})
    install(FILES "${MATHCTS_MODULE_DIR}/${name}" DESTINATION lib/mathcts)
    set(${variable} "lib/mathcts/${name}" PARENT_SCOPE)
  elseif(PROJECT_IS_TOP_LEVEL)
    install(FILES "$<TARGET_FILE:${library}>" DESTINATION lib/mathcts/dev COMPONENT mathcts-dev)
    set(${variable} "lib/mathcts/dev/$<TARGET_FILE_NAME:${library}>" PARENT_SCOPE)
  endif()
endfunction()

mathcts_bundle(fmt::fmt fmt_place)
mathcts_bundle(Catch2::Catch2 catch_place)
set(icu_link "${ICU_LIBRARY}")
if(ICU_LIBRARY MATCHES "\\.a$")
  mathcts_bundle(mathcts::icu icu_place)
  set(icu_link "\${origin}${icu_place}")
endif()
if(TARGET benchmark::benchmark)
  get_target_property(type benchmark::benchmark TYPE)
  if(type STREQUAL "SHARED_LIBRARY")
    mathcts_bundle(benchmark::benchmark benchmark_place)
  endif()
endif()

install(FILES LICENSE README.md DESTINATION share/doc/mathcts)
install(DIRECTORY docs examples DESTINATION share/doc/mathcts USE_SOURCE_PERMISSIONS PATTERN build EXCLUDE)
# The licences of what is linked in, where Debian's packages have left them.
foreach(package libbenchmark-dev libcatch2-dev catch2 libcli11-dev libfftw3-dev libfmt-dev libgmp-dev libicu-dev libmpc-dev
    libmpfr-dev libtomlplusplus-dev libvkfft-dev nlohmann-json3-dev)
  unset(notice)
  find_file(notice "share/doc/${package}/copyright" PATHS ${CMAKE_PREFIX_PATH} ENV CMAKE_PREFIX_PATH
    ${CMAKE_SYSTEM_PREFIX_PATH} NO_DEFAULT_PATH NO_CACHE)
  if(notice)
    file(REAL_PATH "${notice}" notice)
    install(FILES "${notice}" DESTINATION share/doc/mathcts/licences RENAME "${package}")
  endif()
endforeach()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME mathcts-dev)
install(DIRECTORY catch/include/mathcts DESTINATION include)
install(TARGETS mathcts_core mathcts_cases mathcts_families mathcts_results mathcts_harness mathcts_suite
  ARCHIVE DESTINATION lib/mathcts/dev)
# Catch2 has no stable binary interface, so tests must be compiled with the one that is in the suite.
get_target_property(catch_include Catch2::Catch2 INTERFACE_INCLUDE_DIRECTORIES)
list(REMOVE_DUPLICATES catch_include)
list(TRANSFORM catch_include APPEND /catch2)
install(DIRECTORY ${catch_include} DESTINATION lib/mathcts/dev/include)

get_property(shipped_runtimes GLOBAL PROPERTY mathcts_runtimes)
get_property(shipped_profiles GLOBAL PROPERTY mathcts_profiles)
# In a folder where find_package does not look, as it works only when it is installed.
set(folder "${PROJECT_BINARY_DIR}/to-install")
configure_file(cmake/mathcts-config.cmake.in "${folder}/mathcts-config.cmake.in" @ONLY)
file(GENERATE OUTPUT "${folder}/mathcts-config.cmake" INPUT "${folder}/mathcts-config.cmake.in")
include(CMakePackageConfigHelpers)
write_basic_package_version_file("${folder}/mathcts-config-version.cmake" COMPATIBILITY SameMinorVersion)
install(FILES "${folder}/mathcts-config.cmake" "${folder}/mathcts-config-version.cmake"
  cmake/Tree.cmake cmake/Runtimes.cmake DESTINATION lib/cmake/mathcts)
