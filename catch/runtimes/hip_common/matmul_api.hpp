// The formats and modes of a product, as hipBLAS and hipBLASLt name them. One of those is included
// first.
#pragma once

#include <hip/hip_version.h>

#include <optional>

#include "mathcts/matmul/case.hpp"

namespace mathcts::gpu {

using DataType = hipDataType;
using ComputeType = hipblasComputeType_t;

/// Nothing if the headers have no name for it.
inline std::optional<DataType> data_type(matmul::Type type) {
  using enum matmul::Type;
  switch (stored_as(type)) {
    case f64: return HIP_R_64F;
    case f32: return HIP_R_32F;
    case f16: return HIP_R_16F;
    case bf16: return HIP_R_16BF;
    case i8: return HIP_R_8I;
    case i32: return HIP_R_32I;
#if defined(__HIP_PLATFORM_AMD__) && HIP_VERSION >= 60400000
    case e4m3: return HIP_R_8F_E4M3;
    case e5m2: return HIP_R_8F_E5M2;
    case e4m3fnuz: return HIP_R_8F_E4M3_FNUZ;
    case e5m2fnuz: return HIP_R_8F_E5M2_FNUZ;
#endif
#if defined(__HIP_PLATFORM_AMD__) && HIP_VERSION >= 70100000
    case e2m3: return HIP_R_6F_E2M3;
    case e3m2: return HIP_R_6F_E3M2;
    case e2m1: return HIP_R_4F_E2M1;
#endif
    default: return std::nullopt;
  }
}

/// AMD's libraries have no other mode.
inline std::optional<ComputeType> compute_type(const matmul::Case& c) {
  using matmul::Type;
  if (c.mode != matmul::Mode::strict) return std::nullopt;
  if (c.types.a == Type::tf32) return HIPBLAS_COMPUTE_32F_FAST_TF32;
  switch (c.types.sum) {
    case Type::f64: return HIPBLAS_COMPUTE_64F;
    case Type::f16: return HIPBLAS_COMPUTE_16F;
    case Type::i32: return HIPBLAS_COMPUTE_32I;
    default: return HIPBLAS_COMPUTE_32F;
  }
}

}  // namespace mathcts::gpu
