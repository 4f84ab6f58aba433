// The text of the products of cuBLASLt and hipBLASLt, and of the GemmEx of cuBLAS and hipBLAS.
#pragma once

#include "mathcts/matmul/caller.hpp"

namespace mathcts::gpu {

/// What the vendors advise for their largest GPUs. Emulation slices both inputs into it.
inline std::size_t ample_workspace(const matmul::Case& c) {
  if (c.workspace == matmul::Workspace::none) return 0;
  return std::size_t{c.mode == matmul::Mode::emulated ? 512U : 32U} << 20U;
}

/// What the adapter knows from its vendor's headers and documents.
struct ProductsDialect {
  std::string vendor;  ///< "cu" or "hip", as the library's names start.
  bool lt = false;
  bool over_cuda = false;  ///< It is hipBLAS, and cuBLAS does its work.
  /// True if the documents say that the library takes the case. Null if they never do.
  bool (*is_promised)(const matmul::Case&) = nullptr;
  std::size_t least_workspace = 0;  ///< Of GemmEx.
};

std::shared_ptr<const repro::Caller> products_caller(const Description& about,
                                                     ProductsDialect dialect);

}  // namespace mathcts::gpu
