find_path(ROCFFT_INCLUDE_DIR rocfft/rocfft.h ${MATHCTS_ROCM_SEARCH})
find_library(ROCFFT_LIBRARY rocfft ${MATHCTS_ROCM_SEARCH})
if(NOT TARGET mathcts_hip_callbacks)
  set(missing "no HIP for AMD, with hipcc, was found")
elseif(NOT ROCFFT_INCLUDE_DIR OR NOT ROCFFT_LIBRARY)
  set(missing "no rocFFT was found")
endif()
mathcts_add_runtime(rocfft
  AREAS fft
  SOAK
  MISSING "${missing}"
  HOW "it needs an AMD GPU, and a build against HIP and rocFFT 1.0.23 or later: set ROCM_PATH, or install librocfft-dev"
  HEADERS "rocFFT (${ROCFFT_INCLUDE_DIR})"
  SOURCES adapter.cpp plan.cpp
  VENDOR_INCLUDE "${ROCFFT_INCLUDE_DIR}"
  LINK mathcts_hip_callbacks "${ROCFFT_LIBRARY}")
