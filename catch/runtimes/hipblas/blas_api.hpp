// hipBLAS, under the names that the code shared with cuBLAS uses.
#pragma once

#include <hipblas/hipblas.h>

#define BLAS(name) hipblas##name
#define BLAS_CONSTANT(name) HIPBLAS_##name
#define BLAS_PREFIX "hipblas"
#define BLAS_HAS_INT64 (100 * hipblasVersionMajor + hipblasVersionMinor >= 203)

/// Since ROCm 6 its trmm has an output of its own, which may be B.
#if hipblasVersionMajor >= 2
#define B_AND_OUTPUT(...) __VA_ARGS__, __VA_ARGS__
#else
#define B_AND_OUTPUT(...) __VA_ARGS__
// ROCm 5 warns of that change, and has no other trmm.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

namespace mathcts::cublas {

using NativeStream = hipStream_t;

/// rocBLAS's guide: a handle has one workspace, so its stream must be idle before it gets another.
inline constexpr bool streams_share_a_handle = false;

inline const char* status_name(hipblasStatus_t status) { return hipblasStatusToString(status); }

}  // namespace mathcts::cublas
