// cuSOLVER, under the names that the code shared with hipSOLVER uses.
#pragma once

#include <cusolverDn.h>

#include <array>
#include <string>

#define SOLVER(name) cusolver##name
#define SOLVER_CONSTANT(name) CUSOLVER_##name
#define DN(name) cusolverDn##name
#define DN_PREFIX "cusolverDn"
#define SOLVER_HAS_MORE_GENERICS true
/// It came together with the batched syev.
#define SOLVER_HAS_GEEV (CUSOLVER_VERSION >= 11701)

namespace mathcts::solver {

using Handle = cusolverDnHandle_t;
using Status = cusolverStatus_t;
using EigenJacobi = syevjInfo_t;
using SingularJacobi = gesvdjInfo_t;
using DataType = cudaDataType;

inline constexpr std::array data_types{CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F};
inline constexpr int largest_batched_svd = 32;
inline constexpr bool generic_potrs_needs_a_new_handle = false;

/// The library has no call for this.
inline std::string status_name(Status status) {
  constexpr std::array words{"SUCCESS",          "NOT_INITIALIZED", "ALLOC_FAILED",
                             "INVALID_VALUE",    "ARCH_MISMATCH",   "MAPPING_ERROR",
                             "EXECUTION_FAILED", "INTERNAL_ERROR",  "MATRIX_TYPE_NOT_SUPPORTED",
                             "NOT_SUPPORTED",    "ZERO_PIVOT"};
  return status < words.size() ? std::string("CUSOLVER_STATUS_") + words.at(status)
                               : "status " + std::to_string(status);
}

}  // namespace mathcts::solver
