#include "report/compare/speeds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "run/timing.hpp"

namespace mathcts::compare {
namespace {

/// Where buffers happen to lie moves a time by about this much, and no sample of one run shows it.
constexpr double least_noise = 0.05;

/// From the tenth to the ninetieth percentile, so that one stray sample hides no slowdown.
double width(const std::vector<double>& values) {
  return (quantile(values, 0.9) - quantile(values, 0.1)) / median(values);
}

}  // namespace

std::string SpeedChange::text() const {
  return fmt::format("{} -> {}, {:+.0f}% against a noise of {:.0f}%", duration_text(before),
                     duration_text(after), 100 * ((after / before) - 1), 100 * noise);
}

double drift_of(const Summary& summary, const Row& row) {
  std::vector<double> copies;
  row.for_each_case([&](const CaseRef& c) {
    if (!c.judged->timed) return;
    const std::optional<Timing> timing = summary.record->line_of(*c.judged).timing;
    const double rate = timing ? speed_of(*timing).copy_gbytes : 0;
    if (rate > 0) copies.push_back(rate);
  });
  return copies.empty() ? 0 : width(copies);
}

SpeedChange speed_change(const Timing& before, const Timing& after, double drift) {
  const std::vector<double>& then = before.phases.at("steady");
  const std::vector<double>& now = after.phases.at("steady");
  return {median(then), median(now), least_noise + width(then) + width(now) + drift};
}

}  // namespace mathcts::compare
