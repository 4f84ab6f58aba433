#pragma once

#include "mathcts/lapack/caller.hpp"

namespace mathcts::cblas {

/// How the adapter reaches a case's routine.
struct LapackRoute {
  std::string function;
  bool wide;            ///< Its integers have 64 bits.
  std::string threads;  ///< The statements that set the library's count of them.
};

std::shared_ptr<const repro::Caller> lapack_caller(
    std::vector<std::string> libraries, std::function<LapackRoute(const lapack::Case&)> route_of);

}  // namespace mathcts::cblas
