if(NOT TARGET CUDA::cublasLt)
  set(missing "no CUDA toolkit with cuBLASLt was found")
endif()
mathcts_add_runtime(cublaslt
  AREAS matmul
  SOAK
  MISSING "${missing}"
  HOW "it needs an NVIDIA GPU, its driver, and a build against the CUDA toolkit (-DCUDAToolkit_ROOT=DIR)"
  HEADERS "CUDA ${CUDAToolkit_VERSION} (${CUDAToolkit_BIN_DIR})"
  SOURCES adapter.cpp algorithms.cpp limits.cpp ../lt_common/plan.cpp
  INCLUDE . ../lt_common
  LINK mathcts_cuda_common mathcts_glue CUDA::cublasLt)
