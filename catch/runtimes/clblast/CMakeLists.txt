find_path(CLBLAST_INCLUDE_DIR clblast.h)
find_library(CLBLAST_LIBRARY clblast)
if(NOT OpenCL_FOUND)
  set(missing "no OpenCL headers and ICD loader were found")
elseif(NOT CLBLAST_INCLUDE_DIR OR NOT CLBLAST_LIBRARY)
  set(missing "no CLBlast was found")
endif()
mathcts_add_runtime(clblast
  AREAS blas
  MISSING "${missing}"
  HOW "it needs an OpenCL device, and a build against CLBlast (libclblast-dev)"
  HEADERS "CLBlast (${CLBLAST_INCLUDE_DIR})"
  SOURCES adapter.cpp calls.cpp
  VENDOR_INCLUDE "${CLBLAST_INCLUDE_DIR}"
  LINK mathcts_opencl_common mathcts_glue "${CLBLAST_LIBRARY}")
mathcts_identify_library(mathcts-clblast "${CLBLAST_LIBRARY}")
