// What cuBLAS's GemmEx has of its own.
#pragma once

#include "handle.hpp"
#include "matmul_api.hpp"

namespace mathcts::cublas {

inline constexpr bool over_cuda = false;

/// The guide: with this much, no routine fails for want of workspace.
inline constexpr std::size_t least_workspace = std::size_t{16} << 10U;

inline std::optional<std::string> own_limit(const matmul::Case& c) {
  if (c.types.sum != matmul::Type::i32) return std::nullopt;
  if ((c.alpha != 0 && c.alpha != 1) || (c.beta != 0 && c.beta != 1))
    return "in a sum of integers, alpha and beta are 0 or 1";
  for (const matmul::Part part : {matmul::Part::a, matmul::Part::b}) {
    const matmul::Layout layout = layout_of(c, part);
    if (layout.ld % 4 != 0 || layout.offset % 4 != 0 || layout.stride % 4 != 0)
      return "in a sum of integers, A and B are aligned to 4 bytes";
  }
  return std::nullopt;
}

/// False if the guide lets it answer that the product is not supported.
inline bool is_promised(const matmul::Case& c) {
  return c.types.a != matmul::Type::i8 ||
         (gpu::suits_integer_units(c) && c.mode == matmul::Mode::strict);
}

/// By default it may add partial sums in the output's format.
inline void set_mode(Handle handle, const matmul::Case& c) {
  check(cublasSetMathMode(handle, c.mode == matmul::Mode::narrow_sums
                                      ? CUBLAS_DEFAULT_MATH
                                      : CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION),
        "cublasSetMathMode");
#if MATHCTS_CUBLAS_VERSION >= 1301
  check(cublasSetEmulationStrategy(handle, c.mode == matmul::Mode::emulated
                                               ? CUBLAS_EMULATION_STRATEGY_EAGER
                                               : CUBLAS_EMULATION_STRATEGY_DEFAULT),
        "cublasSetEmulationStrategy");
#endif
}

inline void set_workspace(Handle handle, void* start, std::size_t bytes) {
  check(cublasSetWorkspace(handle, start, bytes), "cublasSetWorkspace");
}

/// Those for tensor cores may cut f32 to f16.
inline std::vector<int> other_algorithms(const matmul::Case& c) {
  std::vector<int> all;
  for (int number = CUBLAS_GEMM_ALGO0; number <= CUBLAS_GEMM_ALGO23; ++number)
    all.push_back(number);
  for (int number = CUBLAS_GEMM_DEFAULT_TENSOR_OP;
       number <= CUBLAS_GEMM_ALGO15_TENSOR_OP && bits_of(c.types.a) < 32; ++number)
    all.push_back(number);
#if CUBLAS_VER_MAJOR >= 13
  all.push_back(CUBLAS_GEMM_AUTOTUNE);
#endif
  return all;
}

}  // namespace mathcts::cublas
