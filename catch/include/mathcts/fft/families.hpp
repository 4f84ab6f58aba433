// The families of FFT cases. Each is a pure function of its scope. catch/unit/fft has each beside
// its test.
#pragma once

#include <cstdint>
#include <vector>

#include "mathcts/fft/case.hpp"
#include "mathcts/level.hpp"

namespace mathcts::fft {

/// What one Catch2 test case covers.
struct Scope {
  Operation operation = Operation::c2c;
  Precision precision = Precision::f32;
  Level level = Level::standard;
  std::uint64_t seed = 0;
};

using Cases = std::vector<Case>;

Cases every_length(const Scope& scope);
Cases notable_lengths(const Scope& scope);
Cases shapes(const Scope& scope);
Cases batch_counts(const Scope& scope);
Cases huge_sizes(const Scope& scope);

Cases fixed_strides(const Scope& scope);
Cases strided_layouts(const Scope& scope);
Cases random_layouts(const Scope& scope);
Cases offset_layouts(const Scope& scope);
Cases far_layouts(const Scope& scope);
Cases page_edges(const Scope& scope);

Cases planar_layouts(const Scope& scope);
Cases fixed_planar(const Scope& scope);
Cases backward_layouts(const Scope& scope);
Cases batch_shapes(const Scope& scope);
Cases full_spectra(const Scope& scope);

Cases callbacks(const Scope& scope);
Cases fixed_callbacks(const Scope& scope);
Cases scales(const Scope& scope);
Cases r2r_kinds(const Scope& scope);
Cases half_lengths(const Scope& scope);
Cases half_layouts(const Scope& scope);
Cases vast_sizes(const Scope& scope);

Cases signals(const Scope& scope);
Cases poisoned_batches(const Scope& scope);

Cases reused_plans(const Scope& scope);
Cases concurrent_plans(const Scope& scope);
Cases threaded_plans(const Scope& scope);
Cases kernel_samples(const Scope& scope);
Cases streamed_plans(const Scope& scope);
Cases work_areas(const Scope& scope);
Cases graphs(const Scope& scope);
Cases measured_plans(const Scope& scope);
Cases chains(const Scope& scope);
Cases floating_point_states(const Scope& scope);
Cases misuses(const Scope& scope);

}  // namespace mathcts::fft
