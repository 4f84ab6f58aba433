find_path(HIPBLAS_INCLUDE_DIR hipblas/hipblas.h ${MATHCTS_ROCM_SEARCH})
find_library(HIPBLAS_LIBRARY hipblas ${MATHCTS_ROCM_SEARCH})
if(NOT TARGET mathcts_hip_common)
  set(missing "${MATHCTS_HIP_MISSING}")
elseif(NOT HIPBLAS_INCLUDE_DIR OR NOT HIPBLAS_LIBRARY)
  set(missing "no hipBLAS was found")
endif()
mathcts_add_runtime(hipblas
  AREAS blas
  MISSING "${missing}"
  HOW "it needs a GPU, and a build against HIP and hipBLAS: set ROCM_PATH, or install libhipblas-dev"
  HEADERS "hipBLAS for ${MATHCTS_HIP_PLATFORM} (${HIPBLAS_INCLUDE_DIR})"
  SOURCES adapter.cpp ../cublas_common/backend.cpp ../cublas_common/bindings.cpp
  INCLUDE . ../cublas_common
  VENDOR_INCLUDE "${HIPBLAS_INCLUDE_DIR}"
  LINK mathcts_hip_common mathcts_glue "${HIPBLAS_LIBRARY}")
