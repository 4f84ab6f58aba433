find_path(HIPBLAS_INCLUDE_DIR hipblas/hipblas.h ${MATHCTS_ROCM_SEARCH})
find_library(HIPBLAS_LIBRARY hipblas ${MATHCTS_ROCM_SEARCH})
if(NOT TARGET mathcts_hip_common)
  set(missing "${MATHCTS_HIP_MISSING}")
elseif(NOT HIPBLAS_INCLUDE_DIR OR NOT HIPBLAS_LIBRARY)
  set(missing "no hipBLAS was found")
endif()
# GemmEx has had its types of computation, and its form with 64-bit integers, since hipBLAS 2.3.
if(NOT missing)
  file(STRINGS "${HIPBLAS_INCLUDE_DIR}/hipblas/hipblas.h" wide_gemm_ex REGEX "hipblasGemmEx_64" LIMIT_COUNT 1)
endif()
if(wide_gemm_ex)
  set(matmul matmul)
  set(gemm_ex ../cublas_common/gemm_ex.cpp)
  add_compile_definitions(MATHCTS_HAS_GEMM_EX)
endif()
mathcts_add_runtime(hipblas
  AREAS blas ${matmul}
  MISSING "${missing}"
  HOW "it needs a GPU, and a build against HIP and hipBLAS: set ROCM_PATH, or install libhipblas-dev"
  HEADERS "hipBLAS for ${MATHCTS_HIP_PLATFORM} (${HIPBLAS_INCLUDE_DIR})"
  SOURCES adapter.cpp ../cublas_common/backend.cpp ../cublas_common/bindings.cpp ${gemm_ex}
  INCLUDE . ../cublas_common
  VENDOR_INCLUDE "${HIPBLAS_INCLUDE_DIR}"
  LINK mathcts_hip_common mathcts_glue "${HIPBLAS_LIBRARY}")
