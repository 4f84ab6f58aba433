#pragma once

#include <optional>

#include "mathcts/blas/caller.hpp"

namespace mathcts::cublas {

/// What the adapter knows from its vendor's headers.
struct BlasDialect {
  std::string prefix;
  std::optional<std::string> (*obstacle)(const blas::Case&);
  bool (*uses_device_pointers)(const blas::Case&, std::uint64_t variety);
  bool trmm_has_an_output;
  bool streams_share_a_handle;
};

std::shared_ptr<const repro::Caller> blas_caller(const Description& about, BlasDialect dialect);

}  // namespace mathcts::cublas
