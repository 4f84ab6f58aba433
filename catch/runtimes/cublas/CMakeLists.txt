if(NOT TARGET CUDA::cublas)
  set(missing "no CUDA toolkit with cuBLAS was found")
endif()
mathcts_add_runtime(cublas
  AREAS blas matmul
  MISSING "${missing}"
  HOW "it needs an NVIDIA GPU, its driver, and a build against the CUDA toolkit (-DCUDAToolkit_ROOT=DIR)"
  HEADERS "CUDA ${CUDAToolkit_VERSION} (${CUDAToolkit_BIN_DIR})"
  SOURCES adapter.cpp ../cublas_common/backend.cpp ../cublas_common/bindings.cpp ../cublas_common/gemm_ex.cpp
  INCLUDE . ../cublas_common
  LINK mathcts_cuda_common mathcts_glue CUDA::cublas)
