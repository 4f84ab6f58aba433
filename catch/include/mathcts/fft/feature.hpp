// What not every FFT runtime has. An adapter lists its own, so one that it has never heard of is
// unsupported, and not silently ignored.
#pragma once

#include <set>

#include "mathcts/fft/case.hpp"

namespace mathcts::fft {

enum class Feature {
  f64,
  f16,
  bf16,
  r2r,
  half_spectrum,
  full_spectrum,
  planar,
  negative_strides,
  batch_shapes,
  scale,
  normalisation,
  callbacks,
  work_area,
  streams,
  graphs,
  shared_plans,
  measuring,
  threads
};

/// Each completes "the runtime's interface has no".
constexpr std::array<std::string_view, 18> names(Feature /*tag*/) {
  return {"f64",
          "f16",
          "bf16",
          "R2R transforms",
          "real transforms that store half of the spectrum",
          "real transforms that store the whole spectrum",
          "planar data",
          "negative strides",
          "batches of several dimensions",
          "scale factor",
          "normalisation of its own",
          "callbacks",
          "work area from the caller",
          "streams",
          "graph capture",
          "plan that several threads may run at once",
          "measuring planner",
          "count of threads to set"};
}

using Features = std::set<Feature>;

Features features_of(const Case& c);

}  // namespace mathcts::fft
