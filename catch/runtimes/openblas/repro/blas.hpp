#pragma once

#include <functional>

#include "mathcts/blas/caller.hpp"
#include "openblas/calls.hpp"

namespace mathcts::cblas {

/// How the adapter reaches a case's routine.
struct Route {
  std::string function;
  Convention convention;
  std::string threads;  ///< The statements that set the library's count of them.
};

std::shared_ptr<const repro::Caller> blas_caller(std::vector<std::string> libraries,
                                                 std::function<Route(const blas::Case&)> route_of);

}  // namespace mathcts::cblas
