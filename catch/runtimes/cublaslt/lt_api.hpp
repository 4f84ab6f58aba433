// cuBLASLt, under the names that the code shared with hipBLASLt uses.
#pragma once

#include <cublasLt.h>

#include "matmul_api.hpp"

#define LT(name) cublasLt##name
#define LT_CONSTANT(name) CUBLASLT_##name
#define LT_PREFIX "cublasLt"
#define BLAS_CONSTANT(name) CUBLAS_##name
#define LT_HAS_SCALE_MODES (MATHCTS_CUBLAS_VERSION >= 1209)

namespace mathcts::lt {

using Status = cublasStatus_t;

inline std::string status_name(Status status) { return cublasLtGetStatusName(status); }

}  // namespace mathcts::lt
