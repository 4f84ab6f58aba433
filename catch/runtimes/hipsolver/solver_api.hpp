// hipSOLVER, under the names that the code shared with cuSOLVER uses.
#pragma once

#include <hipsolver/hipsolver.h>

#include <array>
#include <climits>
#include <string>

#define SOLVER(name) hipsolver##name
#define SOLVER_CONSTANT(name) HIPSOLVER_##name
#define DN(name) hipsolverDn##name
#define DN_PREFIX "hipsolverDn"
#define SOLVER_HAS_MORE_GENERICS false
#define SOLVER_HAS_GEEV false

namespace mathcts::solver {

using Handle = hipsolverHandle_t;
using Status = hipsolverStatus_t;
using EigenJacobi = hipsolverSyevjInfo_t;
using SingularJacobi = hipsolverGesvdjInfo_t;
using DataType = hipDataType;

inline constexpr std::array data_types{HIP_R_32F, HIP_R_64F, HIP_C_32F, HIP_C_64F};
inline constexpr int largest_batched_svd = INT_MAX;

/// It takes no workspace, and in ROCm 7.2 uses the one that an earlier call left in the handle.
inline constexpr bool generic_potrs_needs_a_new_handle = true;

/// The library has no call for this.
inline std::string status_name(Status status) {
  constexpr std::array words{
      "SUCCESS",          "NOT_INITIALIZED", "ALLOC_FAILED",  "INVALID_VALUE", "MAPPING_ERROR",
      "EXECUTION_FAILED", "INTERNAL_ERROR",  "NOT_SUPPORTED", "ARCH_MISMATCH", "HANDLE_IS_NULLPTR",
      "INVALID_ENUM",     "UNKNOWN",         "ZERO_PIVOT"};
  return status < words.size() ? std::string("HIPSOLVER_STATUS_") + words.at(status)
                               : "status " + std::to_string(status);
}

}  // namespace mathcts::solver
