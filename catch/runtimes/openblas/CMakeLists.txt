set(blas_kinds cblas cblas32 cblas64 blas blas32 blas64)
list(TRANSFORM blas_kinds APPEND :blas:matmul)
mathcts_add_runtime(openblas
  AREAS blas matmul lapack
  SOAK
  LOAD_KIND ${blas_kinds} lapack:lapack lapack32:lapack lapack64:lapack
  HOW "install OpenBLAS's shared library (libopenblas0)"
  HEADERS "no vendor header"
  SOURCES adapter.cpp calls.cpp conventions.cpp isolated.cpp lapack_calls.cpp makers.cpp products.cpp solvers.cpp
    symbols.cpp threads.cpp
  LINK mathcts_host_common mathcts_glue)
