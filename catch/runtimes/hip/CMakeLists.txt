if(NOT TARGET mathcts_hip_api OR NOT MATHCTS_HAS_HIP_COMPILER)
  set(missing "${MATHCTS_HIP_MISSING}")
endif()
mathcts_add_runtime(hip
  AREAS math complex convert intrinsic
  SOAK
  MISSING "${missing}"
  HOW "it needs a build against HIP: set ROCM_PATH, or install Debian's hipcc"
  HEADERS "HIP for ${MATHCTS_HIP_PLATFORM} (${HIP_INCLUDE_DIR})"
  SOURCES adapter.cpp ../rtc_common/rows.cpp
  INCLUDE .
  LINK mathcts_toolkit mathcts_hip_common)
if(NOT missing AND MATHCTS_HIP_PLATFORM STREQUAL "amd")
  mathcts_hipcc_command(hipcc)
  if(NOT "${hipcc}" STREQUAL "${MATHCTS_HRCP_PROBED}")
    execute_process(COMMAND ${hipcc} -c "${CMAKE_CURRENT_SOURCE_DIR}/probe_hrcp.cu" -o probe.o
      WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" RESULT_VARIABLE failed ERROR_VARIABLE log)
    set(header "")
    if(failed)
      string(REGEX REPLACE "[\"\\\n]" " " log "${log}")
      set(header "#define HRCP_BUILD_LOG \"${log}\"\n")
    endif()
    file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/hrcp_log.hpp" "${header}")
    set(MATHCTS_HRCP_PROBED "${hipcc}" CACHE INTERNAL "")
  endif()
endif()
if(NOT missing)
  mathcts_hip_kernels(mathcts-hip SOURCES ${MATHCTS_TOOLKIT_KERNELS})
endif()
