if(NOT TARGET CUDA::nvrtc OR NOT TARGET mathcts_cuda_common)
  set(missing "no CUDA toolkit with NVRTC was found")
endif()
mathcts_add_runtime(nvrtc
  AREAS math convert intrinsic
  MISSING "${missing}"
  HOW "it needs a build against the CUDA toolkit (-DCUDAToolkit_ROOT=DIR)"
  HEADERS "CUDA ${CUDAToolkit_VERSION} (${CUDAToolkit_BIN_DIR})"
  SOURCES adapter.cpp
  LINK mathcts_glue CUDA::nvrtc)
if(NOT missing)
  mathcts_rtc_sources(mathcts-nvrtc cuda)
endif()
