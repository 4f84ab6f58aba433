// The figures that come of a benchmark's samples. docs/bench.md defines them.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "mathcts/result.hpp"

namespace mathcts {

/// Interpolates between the two nearest values. There must be at least one.
double quantile(std::vector<double> values, double share);

double median(const std::vector<double>& values);

/// The interquartile range, as a share of the median.
double spread(const std::vector<double>& values);

/// Each is 0 where it does not apply.
struct Speed {
  double seconds = 0;  ///< Of one call in the steady state.
  double spread = 0;
  double gflops = 0;
  double gvalues = 0;
  double gbytes = 0;
  double copy_gbytes = 0;
  double share_of_copy = 0;
};
Speed speed_of(const Timing& timing);

/// "12.3 us".
std::string duration_text(double seconds);

/// "412 GFLOP/s", or for a function "1.2 Gvalue/s". Empty for a routine that only moves data.
std::string rate_text(const Speed& speed);

void to_json(nlohmann::json& json, const Timing& timing);

/// Throws Error unless it has a steady state, and each phase has samples that are all positive.
void from_json(const nlohmann::json& json, Timing& timing);

}  // namespace mathcts
