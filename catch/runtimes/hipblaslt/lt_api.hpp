// hipBLASLt, under the names that the code shared with cuBLASLt uses.
#pragma once

#include <hipblaslt/hipblaslt.h>

#include <string>

#include "matmul_api.hpp"

#define LT(name) hipblasLt##name
#define LT_CONSTANT(name) HIPBLASLT_##name
#define LT_PREFIX "hipblasLt"
#define BLAS_CONSTANT(name) HIPBLAS_##name
#define LT_HAS_SCALE_MODES 1

namespace mathcts::lt {

using Status = hipblasStatus_t;

/// Only hipBLAS has a function for this.
inline std::string status_name(Status status) {
  constexpr std::array words{"SUCCESS",           "NOT_INITIALIZED", "ALLOC_FAILED",
                             "INVALID_VALUE",     "MAPPING_ERROR",   "EXECUTION_FAILED",
                             "INTERNAL_ERROR",    "NOT_SUPPORTED",   "ARCH_MISMATCH",
                             "HANDLE_IS_NULLPTR", "INVALID_ENUM",    "UNKNOWN"};
  return std::string("HIPBLAS_STATUS_") + words.at(std::min<std::size_t>(status, words.size() - 1));
}

}  // namespace mathcts::lt
