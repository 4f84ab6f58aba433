#pragma once

#include "symbols.hpp"

namespace mathcts::cblas {

/// The area matmul, on gemm and on the makers' own forms of it for narrow formats.
std::unique_ptr<Backend> open_products(const Symbols& symbols);

std::shared_ptr<const repro::Caller> products_caller(const std::vector<std::string>& libraries,
                                                     const Symbols& symbols);

}  // namespace mathcts::cblas
