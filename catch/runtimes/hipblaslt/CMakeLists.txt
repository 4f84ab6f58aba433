find_path(HIPBLASLT_INCLUDE_DIR hipblaslt/hipblaslt-ext.hpp ${MATHCTS_ROCM_SEARCH})
find_library(HIPBLASLT_LIBRARY hipblaslt ${MATHCTS_ROCM_SEARCH})
if(HIPBLASLT_INCLUDE_DIR)
  file(STRINGS "${HIPBLASLT_INCLUDE_DIR}/hipblaslt/hipblaslt.h" recent REGEX "SCALE_OUTER_VEC_32F = ")
endif()
if(NOT TARGET mathcts_hip_common OR NOT MATHCTS_HIP_PLATFORM STREQUAL "amd")
  set(missing "no HIP for AMD was found")
elseif(NOT recent OR NOT HIPBLASLT_LIBRARY)
  set(missing "no hipBLASLt 1.0 or later was found")
endif()
mathcts_add_runtime(hipblaslt
  AREAS matmul
  SOAK
  MISSING "${missing}"
  HOW "it needs an AMD GPU, and a build against ROCm 7: set ROCM_PATH, or install libhipblaslt-dev"
  HEADERS "hipBLASLt (${HIPBLASLT_INCLUDE_DIR})"
  SOURCES adapter.cpp ../lt_common/plan.cpp
  INCLUDE . ../lt_common
  VENDOR_INCLUDE "${HIPBLASLT_INCLUDE_DIR}"
  LINK mathcts_hip_common mathcts_glue "${HIPBLASLT_LIBRARY}")
