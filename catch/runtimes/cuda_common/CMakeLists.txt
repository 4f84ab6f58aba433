if(TARGET CUDA::cudart)
  add_library(mathcts_cuda_common STATIC devices.cpp ../gpu_common/gpu.cpp ../gpu_common/launcher.cpp
    ../gpu_common/meter.cpp ../gpu_common/fenced_memory.cpp)
  target_include_directories(mathcts_cuda_common PUBLIC . ../gpu_common)
  target_link_libraries(mathcts_cuda_common PUBLIC mathcts_cases CUDA::cudart PRIVATE mathcts_glue)
endif()
