find_path(VKFFT_INCLUDE_DIR vkFFT.h)
if(NOT OpenCL_FOUND)
  set(missing "no OpenCL headers and ICD loader were found")
elseif(NOT VKFFT_INCLUDE_DIR)
  set(missing "no vkFFT.h was found")
endif()
mathcts_add_runtime(vkfft
  AREAS fft
  MISSING "${missing}"
  HOW "it needs an OpenCL device, and a build against VkFFT 1.2 or 1.3 (libvkfft-dev)"
  HEADERS "VkFFT (${VKFFT_INCLUDE_DIR})"
  SOURCES adapter.cpp plan.cpp
  VENDOR_INCLUDE "${VKFFT_INCLUDE_DIR}"
  LINK mathcts_opencl_common)
# All of VkFFT is in this file. It only writes the kernels' source, and takes minutes to optimise.
# It also converts numbers that are out of range.
set_source_files_properties(plan.cpp PROPERTIES COMPILE_OPTIONS "-O0;-fno-sanitize=float-cast-overflow"
  SKIP_PRECOMPILE_HEADERS ON)
