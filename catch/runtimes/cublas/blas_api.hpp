// cuBLAS, under the names that the code shared with hipBLAS uses.
#pragma once

#include <cublas_v2.h>

#define BLAS(name) cublas##name
#define BLAS_CONSTANT(name) CUBLAS_##name
#define BLAS_PREFIX "cublas"
#define BLAS_HAS_INT64 (CUBLAS_VER_MAJOR >= 12)

/// Its trmm has an output of its own, which may be B.
#define B_AND_OUTPUT(...) __VA_ARGS__, __VA_ARGS__

namespace mathcts::cublas {

using NativeStream = cudaStream_t;

inline constexpr bool streams_share_a_handle = true;

inline const char* status_name(cublasStatus_t status) { return cublasGetStatusName(status); }

}  // namespace mathcts::cublas
