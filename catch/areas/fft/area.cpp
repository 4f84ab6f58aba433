#include "mathcts/area.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "fft/area.hpp"
#include "fft/footprint.hpp"
#include "fft/notations.hpp"

namespace mathcts::fft {
namespace {

/// Fitted to the long double reference and the checks, which cost more than most vendors do.
double cost_of(const Case& c, std::int64_t prime) {
  const auto size = static_cast<double>(product(c.problem.lengths));
  if (c.life == Lifecycle::chirp)
    return 0.01 + (size * static_cast<double>(c.problem.batch) *
                   (size * static_cast<double>(c.problem.batch) < 0x1p28 ? 5e-8 : 3e-9));
  const double transform = (c.problem.precision == Precision::f64 ? 12e-9 : 3e-9) *
                           std::log2(size + 1) * (prime > 127 ? 5 : 1);
  const double elements = size * static_cast<double>(c.problem.batch);
  const double planning = c.life == Lifecycle::measure ? 0.05 : 1e-3;
  return (planning + (elements * (40e-9 + transform))) * std::sqrt(c.count);
}

/// The unused elements from the end of a row to the start of the next. 0 if there is only one row.
std::int64_t row_padding(const Problem& problem, Side side) {
  const Footprint footprint(problem, side);
  const Axis row = footprint.axes().back();
  std::optional<std::int64_t> pitch;
  for (const Axis& axis : std::span(footprint.axes()).first(footprint.axes().size() - 1)) {
    if (axis.count > 1) pitch = std::min(pitch.value_or(axis.step), axis.step);
  }
  return pitch ? (*pitch - row.count * row.step) / footprint.width() : 0;
}

/// Whether two rows of a real side start an odd number of reals apart.
bool has_odd_pitch(const Problem& problem) {
  return std::ranges::any_of(both_sides, [&](Side side) {
    if (!is_real(problem, side)) return false;
    const Footprint footprint(problem, side);
    return std::ranges::any_of(
        std::span(footprint.axes()).first(footprint.axes().size() - 1),
        [](const Axis& axis) { return axis.count > 1 && axis.step % 2 != 0; });
  });
}

/// How many elements the last lies from the first.
std::int64_t reach_of(const Problem& problem, Side side) {
  const Footprint footprint(problem, side);
  return ((footprint.end() - footprint.begin()) / footprint.width()) - 1;
}

Traits describe(const Case& c) {
  const Problem& problem = c.problem;
  std::int64_t prime = 1;
  for (const std::int64_t n : problem.lengths) prime = std::max(prime, largest_prime_factor(n));

  const auto number = [](auto value) { return static_cast<double>(value); };
  return {.facts = {{"rank", number(problem.lengths.size())},
                    {"size", number(product(problem.lengths))},
                    {"length", number(problem.lengths.back())},
                    {"odd", number(problem.lengths.back() % 2)},
                    {"shortest", number(std::ranges::min(problem.lengths))},
                    {"longest", number(std::ranges::max(problem.lengths))},
                    {"prime", number(prime)},
                    {"batch", number(problem.batch)},
                    {"batch_rank", number(batch_axes(problem, Side::input).size())},
                    {"backwards", number(Footprint(problem, Side::input).runs_backwards() ||
                                         Footprint(problem, Side::output).runs_backwards())},
                    {"reach", number(std::max(reach_of(problem, Side::input),
                                              reach_of(problem, Side::output)))},
                    {"packed", number(is_packed(problem))},
                    {"istride", number(problem.in.strides.back())},
                    {"ostride", number(problem.out.strides.back())},
                    {"idist", number(problem.in.distance)},
                    {"odist", number(problem.out.distance)},
                    {"same_distance", number(problem.in.distance == problem.out.distance)},
                    {"ipad", number(row_padding(problem, Side::input))},
                    {"opad", number(row_padding(problem, Side::output))},
                    {"odd_pitch", number(has_odd_pitch(problem))},
                    {"ioffset", number(problem.in.offset)},
                    {"ooffset", number(problem.out.offset)},
                    {"threads", c.threads}},
          .cost = cost_of(c, prime),
          .needs_answer = c.misuse != Misuse::none,
          .plot = {"l2", number(product(problem.lengths))},
          .degenerate = product(problem.lengths) == 1,
          // Making a plan goes through the driver, and may compile a kernel.
          .gpu_wait = 0.013};
}

std::optional<std::string> translate(std::string_view text) {
  const auto from = [text](std::string_view notation, Case (*parse)(std::string_view)) {
    try {
      return to_id(parse(text));
    } catch (const Error& error) {
      throw Error(fmt::format("malformed {} '{}': {}", notation, text, error.what()));
    }
  };
  if (text.starts_with("complex_") || text.starts_with("real_"))
    return from("rocFFT token", parse_rocfft_token);
  // FFTW's flags may have a slash among them, but nothing after them has.
  const std::size_t end = text.find_first_not_of("iocrkfbdtIOCRKFBDT+-/");
  if (end == std::string_view::npos || text[end] < '0' || text[end] > '9' ||
      text.find('/', end) != std::string_view::npos)
    return std::nullopt;
  return from("FFTW problem", parse_fftw_problem);
}

std::vector<Check> checks() {
  return {
      {.name = "l2",
       .unit = rounding_unit,
       .promise = "The output as a whole is the exact transform, to within rounding."},
      {.name = "worst-bin",
       .unit = rounding_unit,
       .promise =
           "Every element of the output is that of the exact transform, to within rounding."},
      {.name = "round-trip",
       .unit = rounding_unit,
       .promise = "A transform and then its inverse give back the input times the length, to "
                  "within rounding."},
      {.name = "convolution",
       .unit = rounding_unit,
       .promise = "The inverse transform of the product of two transforms is the convolution of "
                  "their inputs, to within rounding."},
      {.name = "subnormal-l2",
       .unit = relative_unit,
       .promise = "Subnormal inputs are transformed, and not taken for zeros."},
      {.name = "not-finite", .promise = "A finite input gives a finite output."},
      {"unwritten"},
      {.name = "gap-read",
       .promise = "Memory between and around the input's elements has no effect on the output."},
      {"gap-written"},
      {"guard-written"},
      {"input-changed"},
      {.name = "batch-leak", .promise = "Each transform of a batch depends only on its own input."},
      {.name = "nan-lost", .promise = "A NaN in the input of a transform shows in its output."},
      {.name = "wrong-buffer",
       .promise = "A plan writes only to the buffers that it was given for this call."},
      {"same-bits"}};
}

Area area() {
  return {
      .name = "fft",
      .cases = CaseFunctions<Case>{parse_id, to_id, describe, simpler_cases},
      .checks = checks(),

      .canaries = {"fft/c2c/f32/8", "fft/c2c/f64/12/inverse", "fft/r2c/f64/10", "fft/c2r/f32/6"},
      .finding_facts = {"output", "c2r", "neighbour", "overrun"},
      .translate = translate,
      .operations_share_code = true};
}

const bool registered = register_area(area);

}  // namespace
}  // namespace mathcts::fft
