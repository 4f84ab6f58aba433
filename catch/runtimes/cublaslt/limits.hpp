// What the cuBLAS guide says that cublasLtMatmul takes.
#pragma once

#include <optional>

#include "mathcts/matmul/case.hpp"

namespace mathcts::lt {

/// `capability` is the GPU's, such as 90.
std::optional<std::string> documented_limit(const matmul::Case& c, int capability);

/// False where the guide leaves it to the heuristic to say whether there is an algorithm.
bool is_documented(const matmul::Case& c);

}  // namespace mathcts::lt
