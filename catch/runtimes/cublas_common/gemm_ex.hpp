#pragma once

#include "mathcts/adapter.hpp"

namespace mathcts::cublas {

/// The area matmul, on GemmEx.
std::unique_ptr<mathcts::Backend> open_products(const std::string& device);

std::shared_ptr<const repro::Caller> products_caller(const Description& about);

}  // namespace mathcts::cublas
