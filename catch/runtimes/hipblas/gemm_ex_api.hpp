// What hipBLAS's GemmEx has of its own.
#pragma once

// ROCm 6 then has the interface of ROCm 7.
#define HIPBLAS_V2
#include "handle.hpp"
#include "matmul_api.hpp"

namespace mathcts::cublas {

#ifdef __HIP_PLATFORM_AMD__
inline constexpr bool over_cuda = false;
#else
inline constexpr bool over_cuda = true;
#endif

inline constexpr std::size_t least_workspace = 0;

inline std::optional<std::string> own_limit(const matmul::Case& c) {
  if (c.types.a == matmul::Type::tf32 ||
      (c.types.a == matmul::Type::i8 && c.types.sum != matmul::Type::i32))
    return "GemmEx has no product of these formats";
  if (c.workspace == matmul::Workspace::exact)
    return "the runtime does not say how much workspace it needs";
  return std::nullopt;
}

/// Over cuBLAS, that library's limits on integers apply too.
inline bool is_promised(const matmul::Case& c) {
  return !over_cuda || c.types.a != matmul::Type::i8;
}

/// rocBLAS adds partial sums in the accumulator's format, and has no mode for that.
inline void set_mode([[maybe_unused]] Handle handle, const matmul::Case& /*c*/) {
#ifndef __HIP_PLATFORM_AMD__
  check(hipblasSetMathMode(handle, HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
        "hipblasSetMathMode");
#endif
}

/// It keeps its own, which grows as it needs.
inline void set_workspace(Handle /*handle*/, void* /*start*/, std::size_t /*bytes*/) {}

inline std::vector<int> other_algorithms(const matmul::Case& /*c*/) { return {}; }

}  // namespace mathcts::cublas
