if(TARGET mathcts_hip_api)
  add_library(mathcts_hip_common STATIC devices.cpp ../gpu_common/gpu.cpp ../gpu_common/launcher.cpp
    ../gpu_common/meter.cpp ../gpu_common/fenced_memory.cpp ../gpu_common/sweep_copy.cpp)
  target_include_directories(mathcts_hip_common PUBLIC . ../gpu_common)
  target_link_libraries(mathcts_hip_common PUBLIC mathcts_cases mathcts_hip_api PRIVATE mathcts_glue)
  set_source_files_properties(../gpu_common/sweep_copy.cpp PROPERTIES COMPILE_OPTIONS -O3)
  if(MATHCTS_HAS_HIP_COMPILER)
    mathcts_hip_kernels(mathcts_hip_common SOURCES ../gpu_common/kernels/recheck.cu ../gpu_common/kernels/progression.cu)
    target_compile_definitions(mathcts_hip_common PRIVATE MATHCTS_HAS_RECHECK)
  endif()
endif()

# For rocFFT and hipFFT. Over cuFFT such callbacks would need static libraries.
if(TARGET mathcts_hip_api AND MATHCTS_HAS_HIP_COMPILER AND MATHCTS_HIP_PLATFORM STREQUAL "amd")
  add_library(mathcts_hip_callbacks STATIC EXCLUDE_FROM_ALL callback_address.cpp)
  target_link_libraries(mathcts_hip_callbacks PUBLIC mathcts_hip_common PRIVATE mathcts_glue)
  # rocFFT needs relocatable device code, which only hipcc can link.
  mathcts_hipcc_command(hipcc)
  # Debian's hipcc would take the system's lld, which may be too old to read its compiler's output.
  execute_process(COMMAND ${hipcc} -print-resource-dir OUTPUT_VARIABLE resources OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  set(library "${MATHCTS_MODULE_DIR}/libmathcts_hip_callbacks.so")
  add_custom_command(OUTPUT "${library}" VERBATIM COMMAND_EXPAND_LISTS
    DEPENDS callbacks.cu callback_address.hpp ../gpu_common/kernels/callbacks.hpp
    COMMAND ${hipcc} -Wall -Wextra $<$<BOOL:${MATHCTS_WERROR}>:-Werror> -fgpu-rdc -shared "-B${resources}/../../../bin"
      -Wl,-z,noexecstack -Wl,-soname,libmathcts_hip_callbacks.so "${CMAKE_CURRENT_SOURCE_DIR}/callbacks.cu" -o "${library}")
  target_sources(mathcts_hip_callbacks PRIVATE "${library}")
  # Given a path, CMake would warn that the copy of fmt beside it hides the system's. With -L, the
  # adapter libm.so beside it would do so.
  target_link_libraries(mathcts_hip_callbacks PUBLIC "-Xlinker \"${library}\"")
  install(FILES "${library}" DESTINATION lib/mathcts OPTIONAL)
endif()
