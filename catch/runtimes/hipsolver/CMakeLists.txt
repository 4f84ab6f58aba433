find_path(HIPSOLVER_INCLUDE_DIR hipsolver/internal/hipsolver-dense64.h ${MATHCTS_ROCM_SEARCH})
find_library(HIPSOLVER_LIBRARY hipsolver ${MATHCTS_ROCM_SEARCH})
find_path(HIPBLAS_INCLUDE_DIR hipblas/hipblas.h ${MATHCTS_ROCM_SEARCH})
find_library(HIPBLAS_LIBRARY hipblas ${MATHCTS_ROCM_SEARCH})
if(HIPSOLVER_INCLUDE_DIR)
  file(STRINGS "${HIPSOLVER_INCLUDE_DIR}/hipsolver/internal/hipsolver-dense64.h" recent REGEX "hipsolverDnXgeqrf" LIMIT_COUNT 1)
endif()
if(NOT TARGET mathcts-hipblas OR NOT MATHCTS_HIP_PLATFORM STREQUAL "amd")
  set(missing "no hipBLAS for AMD was found")
elseif(NOT recent OR NOT HIPSOLVER_LIBRARY)
  set(missing "no hipSOLVER of ROCm 7 was found")
endif()
mathcts_add_runtime(hipsolver
  AREAS lapack
  MISSING "${missing}"
  HOW "it needs an AMD GPU, and a build against ROCm 7: set ROCM_PATH, or install libhipsolver-dev"
  HEADERS "hipSOLVER (${HIPSOLVER_INCLUDE_DIR})"
  SOURCES adapter.cpp ${MATHCTS_SOLVER_SOURCES}
  INCLUDE . ../solver_common ../hipblas ../cublas_common
  VENDOR_INCLUDE "${HIPSOLVER_INCLUDE_DIR}" "${HIPBLAS_INCLUDE_DIR}"
  LINK mathcts_hip_common mathcts_glue "${HIPSOLVER_LIBRARY}" "${HIPBLAS_LIBRARY}")
