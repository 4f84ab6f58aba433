if(NOT TARGET CUDA::cusolver OR NOT TARGET CUDA::cublas)
  set(missing "no CUDA toolkit with cuSOLVER was found")
endif()
mathcts_add_runtime(cusolver
  AREAS lapack
  MISSING "${missing}"
  HOW "it needs an NVIDIA GPU, its driver, and a build against the CUDA toolkit (-DCUDAToolkit_ROOT=DIR)"
  HEADERS "CUDA ${CUDAToolkit_VERSION} (${CUDAToolkit_BIN_DIR})"
  SOURCES adapter.cpp ${MATHCTS_SOLVER_SOURCES}
  INCLUDE . ../solver_common ../cublas ../cublas_common
  LINK mathcts_cuda_common mathcts_glue CUDA::cusolver CUDA::cublas)
