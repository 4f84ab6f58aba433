#pragma once

#include "symbols.hpp"

namespace mathcts::cblas {

/// The area matmul, on gemm and on the makers' own forms of it for narrow formats.
std::unique_ptr<Backend> open_products(const Symbols& symbols);

}  // namespace mathcts::cblas
