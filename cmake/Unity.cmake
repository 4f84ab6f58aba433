# Most of the time that a small file takes to compile goes on the templates of fmt, nlohmann and the
# standard library, which its neighbours use too. So in the larger targets the files of one folder
# are compiled as one, and the names that are private to a file must differ within its folder.
option(MATHCTS_UNITY "Compile the files of a folder together: a quicker first build, and slower edits" ON)

foreach(target mathcts mathcts_core mathcts_results mathcts_harness mathcts_main mathcts_serving mathcts_cases
    mathcts_registrations mathcts_executors mathcts_writers mathcts_unit mathcts-bench-worker mathcts-cublas
    mathcts-cublaslt mathcts-cusolver mathcts-opencl)
  if(NOT MATHCTS_UNITY OR NOT TARGET ${target})
    continue()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}" NORMALIZE)
    cmake_path(GET source PARENT_PATH group)
    cmake_path(RELATIVE_PATH group BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    # Clang's analyser looks into the files that another includes only if that one has this in its name.
    string(MAKE_C_IDENTIFIER "UnifiedSource_${group}" group)
    set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endforeach()
