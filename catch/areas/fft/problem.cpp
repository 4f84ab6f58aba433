#include "mathcts/fft/problem.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "fft/footprint.hpp"
#include "mathcts/errors.hpp"

namespace mathcts::fft {
namespace {

// With no more elements than this, no count of bytes in the suite can overflow 63 bits.
constexpr double most_elements = 0x1p54;

void validate_sizes(const Problem& problem) {
  if (problem.lengths.empty() || problem.lengths.size() > 3) throw Error("the rank must be 1 to 3");
  if (problem.batch < 1) throw Error("the batch count must be positive");
  auto elements = static_cast<double>(problem.batch);
  for (const std::int64_t length : problem.lengths) {
    if (length < 1) throw Error("each length must be positive");
    elements *= static_cast<double>(length);
  }
  if (elements > most_elements) throw Error("its size would overflow");
}

void validate_options(const Problem& problem) {
  const bool r2r = problem.operation == Operation::r2r;
  if (problem.kinds.size() != (r2r ? problem.lengths.size() : 0)) {
    throw Error(r2r ? "R2R needs a kind for each axis, such as kind=dct2" : "only R2R has kinds");
  }
  for (std::size_t axis = 0; axis < problem.kinds.size(); ++axis) {
    if (problem.kinds[axis] == Kind::dct1 && problem.lengths[axis] == 1)
      throw Error("dct1 needs a length of at least 2");
  }
  if (problem.full_spectrum && !is_half_real(problem))
    throw Error("only R2C and C2R have a choice of spectrum");
  if (!(std::abs(problem.scale) >= 0x1p-10 && std::abs(problem.scale) <= 0x1p10)) {
    throw Error("the scale's magnitude must be from 1/1024 to 1024");
  }
  if (problem.normalised && (r2r || problem.scale != 1))
    throw Error("neither R2R nor a scaled transform can be normalised");
  if (problem.in_place() && problem.in.planar != problem.out.planar) {
    throw Error("in place, both sides are planar or neither is");
  }
  if (problem.callbacks != Callbacks::none &&
      (problem.in.planar || problem.out.planar || bytes_of(problem.precision) == 2)) {
    throw Error("callbacks take neither planar nor 16-bit data");
  }
}

void validate_layout(const Problem& problem, Side side) {
  const Layout& layout = problem.layout(side);
  const auto refuse = [side](std::string_view why) {
    throw Error(fmt::format("the {} {}", name_of(side), why));
  };
  if (layout.strides.size() != problem.lengths.size()) refuse("needs one stride for each axis");
  if (layout.outer_distances.size() + 1 != std::max<std::size_t>(problem.batch_shape.size(), 1)) {
    refuse("needs one distance for each axis of the batch");
  }
  if (layout.offset < 0) refuse("offset must not be negative");
  if ((layout.shifted || layout.planar) && is_real(problem, side))
    refuse("is real, so it can be neither shifted nor planar");
  if (layout.shifted && layout.planar) refuse("is planar, so it cannot be shifted");

  std::vector<Axis> axes = batch_axes(problem, side);
  const Extents lengths = stored_lengths(problem, side);
  for (std::size_t axis = 0; axis < lengths.size(); ++axis)
    axes.push_back({lengths[axis], layout.strides[axis]});
  auto reach = static_cast<double>(layout.offset);
  for (const auto& [count, step] : axes) {
    if (step == 0) refuse("strides and distances must not be zero");
    if (step < 0 && problem.has_callback(side))
      refuse("has a callback, so its strides must be positive");
    reach += std::abs(static_cast<double>(step)) * static_cast<double>(count);
  }
  if (reach > 16 * most_elements) refuse("layout's size would overflow");
  if (Footprint(problem, side).overlaps_itself()) refuse("layout puts two elements in one place");
}

}  // namespace

std::int64_t largest_prime_factor(std::int64_t n) {
  std::int64_t largest = 1;
  for (std::int64_t d = 2; d * d <= n && d <= (std::int64_t{1} << 20U); ++d) {
    for (; n % d == 0; n /= d) largest = d;
  }
  return std::max(largest, n);
}

std::int64_t product(const Extents& extents) {
  return std::accumulate(extents.begin(), extents.end(), std::int64_t{1}, std::multiplies{});
}

bool is_real(const Problem& problem, Side side) {
  return problem.operation == Operation::r2r ||
         problem.operation == (side == Side::input ? Operation::r2c : Operation::c2r);
}

bool is_half_real(const Problem& problem) {
  return problem.operation == Operation::r2c || problem.operation == Operation::c2r;
}

void set_batch(Problem& problem, const Extents& counts) {
  if (counts.empty() || counts.size() > 4) throw Error("a batch has 1 to 4 axes");
  double total = 1;
  for (const std::int64_t count : counts) {
    if (count < 1) throw Error("the batch count must be positive");
    total *= static_cast<double>(count);
  }
  if (total > most_elements) throw Error("its size would overflow");
  problem.batch = product(counts);
  problem.batch_shape = counts.size() > 1 ? counts : Extents();
}

std::vector<Axis> batch_axes(const Problem& problem, Side side) {
  const Layout& layout = problem.layout(side);
  std::vector<Axis> axes;
  axes.reserve(layout.outer_distances.size() + 1);
  for (const std::int64_t step : layout.outer_distances)
    axes.push_back({problem.batch_shape.at(axes.size()), step});
  axes.push_back(
      {problem.batch_shape.empty() ? problem.batch : problem.batch_shape.back(), layout.distance});
  return axes;
}

Extents stored_lengths(const Problem& problem, Side side) {
  Extents lengths = problem.lengths;
  if (is_half_real(problem) && !is_real(problem, side) && !problem.full_spectrum) {
    lengths.back() = lengths.back() / 2 + 1;
  }
  return lengths;
}

Layout packed_layout(const Problem& problem, Side side) {
  validate_sizes(problem);
  Extents lengths = stored_lengths(problem, side);
  if (problem.in_place() && is_half_real(problem) && is_real(problem, side)) {
    lengths.back() = 2 * (problem.full_spectrum ? lengths.back() : lengths.back() / 2 + 1);
  }
  Layout layout{.strides = Extents(lengths.size()), .distance = 1};
  for (std::size_t axis = lengths.size(); axis-- > 0;) {
    layout.strides[axis] = layout.distance;
    layout.distance *= lengths[axis];
  }
  std::int64_t step = layout.distance;
  for (std::size_t axis = problem.batch_shape.size(); axis > 1; --axis) {
    step *= problem.batch_shape[axis - 1];
    layout.outer_distances.insert(layout.outer_distances.begin(), step);
  }
  layout.planar = problem.layout(side).planar;
  return layout;
}

Problem packed(Problem problem) {
  for (const Side side : both_sides) problem.layout(side) = packed_layout(problem, side);
  return problem;
}

bool is_packed(const Problem& problem) {
  return std::ranges::all_of(both_sides, [&problem](Side side) {
    const Layout plain = packed_layout(problem, side);
    const Layout& layout = problem.layout(side);
    return layout.strides == plain.strides && layout.distance == plain.distance &&
           layout.outer_distances == plain.outer_distances;
  });
}

bool sides_coincide(const Problem& problem) {
  const Footprint in(problem, Side::input);
  const Footprint out(problem, Side::output);
  for (std::size_t axis = 0; axis + 1 < in.axes().size(); ++axis) {
    if (in.axes()[axis].count > 1 && in.axes()[axis].step != out.axes()[axis].step) return false;
  }
  return problem.in.strides.back() == problem.out.strides.back();
}

void validate(const Problem& problem) {
  validate_sizes(problem);
  validate_options(problem);
  for (const Side side : both_sides) validate_layout(problem, side);
  if (problem.in_place() &&
      Footprint(problem, Side::input).origin() != Footprint(problem, Side::output).origin()) {
    throw Error("in place, both offsets must name the same address");
  }
}

}  // namespace mathcts::fft
