#pragma once

#include "mathcts/blas/caller.hpp"

namespace mathcts::opencl {

/// Gives the name of CLBlast's function, or throws Unsupported.
using RouteOf = std::string (*)(const blas::Case&);

std::shared_ptr<const repro::Caller> blas_caller(const Description& about, RouteOf route_of);

}  // namespace mathcts::opencl
