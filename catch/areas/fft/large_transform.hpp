#pragma once

#include "mathcts/executor.hpp"
#include "mathcts/fft/backend.hpp"

namespace mathcts::fft {

/// Runs a case of the life vast. It takes time in proportion to the size, on every core, and the
/// host holds only a few pieces of the data at once.
void run_large_transform(const Case& c, const Job& job, Backend& backend, Observation& seen);

}  // namespace mathcts::fft
