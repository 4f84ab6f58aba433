// The formats and modes of a product, as cuBLAS and cuBLASLt name them.
#pragma once

#include <cublas_v2.h>

#include <optional>

#include "mathcts/matmul/case.hpp"

#define MATHCTS_CUBLAS_VERSION ((CUBLAS_VER_MAJOR * 100) + CUBLAS_VER_MINOR)

namespace mathcts::gpu {

using DataType = cudaDataType;
using ComputeType = cublasComputeType_t;

/// Nothing if the headers have no name for it.
inline std::optional<DataType> data_type(matmul::Type type) {
  using enum matmul::Type;
  switch (stored_as(type)) {
    case f64: return CUDA_R_64F;
    case f32: return CUDA_R_32F;
    case f16: return CUDA_R_16F;
    case bf16: return CUDA_R_16BF;
    case e4m3: return CUDA_R_8F_E4M3;
    case e5m2: return CUDA_R_8F_E5M2;
#if MATHCTS_CUBLAS_VERSION >= 1209
    case e2m1: return CUDA_R_4F_E2M1;
#endif
    case i8: return CUDA_R_8I;
    case i32: return CUDA_R_32I;
    default: return std::nullopt;
  }
}

inline std::optional<ComputeType> compute_type(const matmul::Case& c) {
  using matmul::Mode;
  using matmul::Type;
  const bool pedantic = c.mode == Mode::pedantic;
  if (c.mode == Mode::emulated) {
#if MATHCTS_CUBLAS_VERSION >= 1301
    return c.types.sum == Type::f64 ? CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT
                                    : CUBLAS_COMPUTE_32F_EMULATED_16BFX9;
#else
    return std::nullopt;
#endif
  }
  if (c.mode == Mode::via_f16) return CUBLAS_COMPUTE_32F_FAST_16F;
  if (c.mode == Mode::via_bf16) return CUBLAS_COMPUTE_32F_FAST_16BF;
  if (pedantic && (c.types.a == Type::tf32 || is_small(c.types.a))) return std::nullopt;
  if (c.types.a == Type::tf32) return CUBLAS_COMPUTE_32F_FAST_TF32;
  switch (c.types.sum) {
    case Type::f64: return pedantic ? CUBLAS_COMPUTE_64F_PEDANTIC : CUBLAS_COMPUTE_64F;
    case Type::f16: return pedantic ? CUBLAS_COMPUTE_16F_PEDANTIC : CUBLAS_COMPUTE_16F;
    case Type::i32: return pedantic ? CUBLAS_COMPUTE_32I_PEDANTIC : CUBLAS_COMPUTE_32I;
    default: return pedantic ? CUBLAS_COMPUTE_32F_PEDANTIC : CUBLAS_COMPUTE_32F;
  }
}

/// What the guide asks of a product of integers for its tensor-core kernels.
inline bool suits_integer_units(const matmul::Case& c) {
  return c.trans_a && !c.trans_b && !c.row_major && c.m % 4 == 0 && c.edge == Edge::none &&
         std::ranges::all_of(matmul::matrices, [&c](matmul::Part part) {
           const matmul::Layout layout = layout_of(c, part);
           return is_aligned(layout, bits_of(layout.type) / 2);
         });
}

}  // namespace mathcts::gpu
