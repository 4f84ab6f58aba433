if(NOT MATHCTS_HAS_NVCC)
  set(missing "no CUDA toolkit with nvcc was found")
endif()
mathcts_add_runtime(cuda
  AREAS math complex convert intrinsic
  SOAK
  MISSING "${missing}"
  HOW "it needs a build against the CUDA toolkit (-DCUDAToolkit_ROOT=DIR)"
  HEADERS "CUDA ${CUDAToolkit_VERSION} (${CUDAToolkit_BIN_DIR})"
  SOURCES adapter.cpp ../rtc_common/rows.cpp
  INCLUDE .
  LINK mathcts_toolkit mathcts_cuda_common)
if(NOT missing)
  mathcts_nvcc_kernels(mathcts-cuda SOURCES ${MATHCTS_TOOLKIT_KERNELS})
endif()
