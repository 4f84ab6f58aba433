if(NOT OpenCL_FOUND)
  set(missing "no OpenCL headers and ICD loader were found")
endif()
mathcts_add_runtime(opencl
  AREAS math convert intrinsic opencl
  MISSING "${missing}"
  HOW "it needs a build against ocl-icd-opencl-dev, and a vendor's ICD (for NVIDIA's, OCL_ICD_FILENAMES=libnvidia-opencl.so.1)"
  HEADERS "OpenCL ${OpenCL_VERSION_STRING} headers"
  SOURCES adapter.cpp array_kernel.cpp behaviour_backend.cpp callers.cpp code_backends.cpp code_source.cpp math_backend.cpp math_source.cpp
  LINK mathcts_opencl_common mathcts_glue)
