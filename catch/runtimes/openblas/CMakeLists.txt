mathcts_add_runtime(openblas
  AREAS blas matmul
  SOAK
  LOAD_KIND cblas cblas32 cblas64 blas blas32 blas64
  HOW "install OpenBLAS's shared library (libopenblas0)"
  HEADERS "no vendor header"
  SOURCES adapter.cpp calls.cpp conventions.cpp isolated.cpp products.cpp symbols.cpp threads.cpp
  LINK mathcts_host_common mathcts_glue)
