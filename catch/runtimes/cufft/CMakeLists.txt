if(NOT TARGET CUDA::cufft)
  set(missing "no CUDA toolkit with cuFFT was found")
endif()
mathcts_add_runtime(cufft
  AREAS fft
  SOAK
  MISSING "${missing}"
  HOW "it needs an NVIDIA GPU, its driver, and a build against the CUDA toolkit (-DCUDAToolkit_ROOT=DIR)"
  HEADERS "CUDA ${CUDAToolkit_VERSION} (${CUDAToolkit_BIN_DIR})"
  SOURCES adapter.cpp ../cufft_common/plan.cpp
  INCLUDE . ../cufft_common
  LINK mathcts_cuda_common CUDA::cufft)

# LTO callbacks came with CUDA 12.6 update 2, whose nvcc is 12.6.77.
if(NOT missing AND MATHCTS_HAS_NVCC AND CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.6.77)
  # cuFFT may link a plan's load and store code into one kernel, so no symbol can be in both.
  set(sides loads stores)
  set(others STORES LOADS)
  foreach(side other IN ZIP_LISTS sides others)
    set(fatbin "${CMAKE_CURRENT_BINARY_DIR}/${side}.fatbin")
    add_custom_command(OUTPUT "${fatbin}" DEPENDS callbacks.cu ../gpu_common/kernels/callbacks.hpp VERBATIM
      COMMAND "${CMAKE_CUDA_COMPILER}" --generate-code arch=compute_75,code=lto_75 -dc -fatbin -DWITHOUT_${other}
        "-I${CMAKE_CURRENT_SOURCE_DIR}/../gpu_common" "${CMAKE_CURRENT_SOURCE_DIR}/callbacks.cu" -o "${fatbin}")
    set_property(SOURCE adapter.cpp APPEND PROPERTY OBJECT_DEPENDS "${fatbin}")
  endforeach()
  target_compile_definitions(mathcts-cufft PRIVATE "MATHCTS_CALLBACKS=\"${CMAKE_CURRENT_BINARY_DIR}\"")
endif()
