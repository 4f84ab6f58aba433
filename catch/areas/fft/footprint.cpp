#include "fft/footprint.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

#include "mathcts/errors.hpp"
#include "mathcts/text.hpp"

namespace mathcts::fft {

Footprint::Footprint(const Problem& problem, Side side)
    : parts_(is_real(problem, side) ? 1 : 2),
      width_(problem.layout(side).planar ? 1 : parts_),
      begin_((problem.layout(side).offset * width_) + (problem.layout(side).shifted ? 1 : 0)),
      origin_(begin_),
      rank_(problem.lengths.size()),
      axes_(batch_axes(problem, side)) {
  const Extents lengths = stored_lengths(problem, side);
  for (std::size_t axis = 0; axis < rank_; ++axis)
    axes_.push_back({lengths[axis], problem.layout(side).strides[axis]});
  for (Axis& axis : axes_) {
    axis.step *= width_;
    if (axis.step < 0) origin_ -= (axis.count - 1) * axis.step;
  }
}

bool Footprint::runs_backwards() const {
  return std::ranges::any_of(axes_, [](const Axis& axis) { return axis.step < 0; });
}

std::int64_t Footprint::end() const {
  std::int64_t place = begin_ + width_;
  for (const Axis& axis : axes_) place += (axis.count - 1) * std::abs(axis.step);
  return place;
}

std::int64_t Footprint::elements() const {
  std::int64_t count = 1;
  for (const Axis& axis : axes_) count *= axis.count;
  return count;
}

std::vector<Axis> Footprint::by_step() const {
  std::vector<Axis> axes = axes_;
  std::erase_if(axes, [](const Axis& axis) { return axis.count == 1; });
  for (Axis& axis : axes) axis.step = std::abs(axis.step);
  std::ranges::sort(axes, {}, &Axis::step);
  return axes;
}

bool Footprint::overlaps_itself() const {
  // Nearly always each axis steps over all of the smaller ones, which settles it.
  std::int64_t extent = width_;
  bool nested = true;
  for (const Axis& axis : by_step()) {
    nested = nested && axis.step >= extent;
    extent += (axis.count - 1) * axis.step;
  }
  if (nested) return false;
  if (elements() * width_ > extent) return true;

  if (elements() > (std::int64_t{1} << 24U)) {
    throw Error("above 2^24 elements, each stride must step over all of the smaller ones");
  }
  // Two elements meet if some steps along the axes, not all zero, come back to the start. The
  // longest axis is solved for, and the others are tried.
  std::vector<Axis> axes = by_step();
  std::ranges::sort(axes, {}, &Axis::count);
  const Axis longest = axes.back();
  axes.pop_back();
  std::int64_t lowest = 0;
  for (Axis& axis : axes) {
    lowest -= (axis.count - 1) * axis.step;
    axis.count = (2 * axis.count) - 1;
  }
  std::int64_t returns = 0;
  for_each_place(axes, lowest, [&](std::int64_t place) {
    returns += place % longest.step == 0 && std::abs(place / longest.step) < longest.count ? 1 : 0;
  });
  return returns > 1;
}

Footprint::Blocking Footprint::blocking() const {
  // Gaps are watched in full until they are both large and nearly all that there is.
  const std::int64_t affordable = std::max(std::int64_t{1} << 23U, 16 * width_ * elements());
  Blocking result{width_, {}};
  for (const Axis& axis : by_step()) {
    const std::int64_t extent = result.extent + ((axis.count - 1) * axis.step);
    if (result.repeats.empty() && extent <= affordable) {
      result.extent = extent;
    } else {
      result.repeats.push_back(axis);
    }
  }
  return result;
}

std::vector<Stretch> Footprint::blocks() const {
  const Blocking shape = blocking();
  std::vector<Stretch> result;
  for_each_place(shape.repeats, begin_,
                 [&](std::int64_t place) { result.push_back({place, place + shape.extent}); });
  return result;
}

double Footprint::block_volume(std::int64_t margin) const {
  const Blocking shape = blocking();
  auto volume = static_cast<double>(shape.extent + (2 * margin));
  for (const Axis& axis : shape.repeats) volume *= static_cast<double>(axis.count);
  return std::min(volume, static_cast<double>(end() - begin_ + (2 * margin)));
}

std::string Footprint::element_name(std::int64_t element) const {
  std::vector<std::int64_t> index(rank_);
  for (std::size_t axis = rank_; axis-- > 0;) {
    const std::int64_t count = std::span(axes_).last(rank_)[axis].count;
    index[axis] = element % count;
    element /= count;
  }
  return fmt::format("batch {}, index [{}]", element, fmt::join(index, ", "));
}

std::string Footprint::gap_name(std::int64_t place) const {
  const auto reals = [](std::int64_t n) { return counted(static_cast<std::uint64_t>(n), "real"); };
  const std::int64_t sought = std::max(place, begin_);
  std::int64_t nearest = begin_ - 1;
  std::int64_t nearest_element = 0;
  std::int64_t element = 0;
  for_each_place(axes_, origin_, [&](std::int64_t start) {
    if (start <= sought && start > nearest) {
      nearest = start;
      nearest_element = element;
    }
    ++element;
  });
  if (place < begin_)
    return fmt::format("{} before {}", reals(begin_ - place), element_name(nearest_element));
  return fmt::format("{} after {}", reals(place - nearest - width_ + 1),
                     element_name(nearest_element));
}

}  // namespace mathcts::fft
