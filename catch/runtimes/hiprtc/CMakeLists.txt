if(NOT TARGET mathcts_hip_api)
  set(missing "${MATHCTS_HIP_MISSING}")
elseif(NOT MATHCTS_HIP_PLATFORM STREQUAL "amd")
  set(missing "HIP for NVIDIA compiles with NVRTC, which is the runtime nvrtc")
else()
  # Before ROCm 5.3 it is a part of the runtime.
  find_library(hiprtc_library NAMES hiprtc amdhip64 ${MATHCTS_ROCM_SEARCH})
endif()
mathcts_add_runtime(hiprtc
  AREAS math convert intrinsic
  MISSING "${missing}"
  HOW "it needs a build against HIP: set ROCM_PATH, or install Debian's libamdhip64-dev"
  HEADERS "HIP for amd (${HIP_INCLUDE_DIR})"
  SOURCES adapter.cpp
  LINK mathcts_glue "${hiprtc_library}")
if(NOT missing)
  mathcts_rtc_sources(mathcts-hiprtc hip)
  target_compile_definitions(mathcts-hiprtc PRIVATE "MATHCTS_HIP_INCLUDE_DIR=\"${HIP_INCLUDE_DIR}\"")
endif()
