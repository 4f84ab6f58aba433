#include "run/timing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/json.hpp"
#include "core/text.hpp"

namespace mathcts {
namespace {

/// More digits would be noise, and would double the journal.
double rounded(double value) {
  return parse_number<double>(fmt::format("{:.5g}", value)).value_or(value);
}

std::string three_digits(double value) {
  return value < 999.5 ? fmt::format("{:.3g}", value) : fmt::format("{:.0f}", value);
}

}  // namespace

double quantile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  const double place = share * static_cast<double>(values.size() - 1);
  return std::lerp(values.at(static_cast<std::size_t>(place)),
                   values.at(static_cast<std::size_t>(std::ceil(place))),
                   place - std::floor(place));
}

double median(const std::vector<double>& values) { return quantile(values, 0.5); }

double spread(const std::vector<double>& values) {
  return (quantile(values, 0.75) - quantile(values, 0.25)) / median(values);
}

Speed speed_of(const Timing& timing) {
  const std::vector<double>& steady = timing.phases.at("steady");
  Speed speed{.seconds = median(steady), .spread = spread(steady)};
  speed.gflops = 1e-9 * timing.flops / speed.seconds;
  speed.gvalues = 1e-9 * timing.values / speed.seconds;
  speed.gbytes = 1e-9 * timing.bytes / speed.seconds;
  if (timing.phases.contains("copy") && timing.copy_bytes > 0) {
    speed.copy_gbytes = 1e-9 * timing.copy_bytes / median(timing.phases.at("copy"));
    speed.share_of_copy = speed.gbytes / speed.copy_gbytes;
  }
  return speed;
}

std::string duration_text(double seconds) {
  for (const char* unit : {"s", "ms", "us"}) {
    if (seconds >= 0.9995) return fmt::format("{} {}", three_digits(seconds), unit);
    seconds *= 1000;
  }
  return three_digits(seconds) + " ns";
}

std::string rate_text(const Speed& speed) {
  if (speed.gflops > 0) return three_digits(speed.gflops) + " GFLOP/s";
  return speed.gvalues > 0 ? three_digits(speed.gvalues) + " Gvalue/s" : "";
}

void to_json(Json& json, const Timing& timing) {
  json = {{"clock", timing.clock},
          {"series", timing.series},
          {"size", timing.size},
          {"flops", timing.flops},
          {"values", timing.values},
          {"bytes", timing.bytes},
          {"copy_bytes", timing.copy_bytes},
          {"rotated_bytes", timing.rotated_bytes}};
  if (timing.repeats > 0) json["repeats"] = timing.repeats;
  for (auto [phase, samples] : timing.phases) {
    std::ranges::transform(samples, samples.begin(), rounded);
    json["phases"][phase] = {{"median", rounded(median(samples))},
                             {"spread", rounded(spread(samples))},
                             {"samples", samples}};
  }
  const Speed speed = speed_of(timing);
  for (const auto& [key, value] : {std::pair{"gflops", speed.gflops},
                                   {"gvalues", speed.gvalues},
                                   {"gbytes", speed.gbytes},
                                   {"share_of_copy", speed.share_of_copy}}) {
    if (value > 0) json[key] = rounded(value);
  }
}

void from_json(const Json& json, Timing& timing) {
  timing = {{},
            json.at("clock"),
            json.at("series"),
            json.at("size"),
            json.at("flops"),
            json.at("values"),
            json.at("bytes"),
            json.at("copy_bytes"),
            json.at("rotated_bytes"),
            json.value("repeats", std::uint64_t{0})};
  for (const auto& phase : json.at("phases").items()) {
    const std::vector<double> samples = phase.value().at("samples");
    if (samples.empty() || std::ranges::min(samples) <= 0)
      throw Error(fmt::format("the timing's phase {} needs samples above 0", phase.key()));
    timing.phases[phase.key()] = samples;
  }
  if (!timing.phases.contains("steady")) throw Error("the timing has no steady state");
}

}  // namespace mathcts
