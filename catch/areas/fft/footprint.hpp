// The places that one side of a problem occupies. Everything here is counted in real numbers, from
// the 256-byte boundary that the layout's offset starts at.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mathcts/fft/problem.hpp"
#include "mathcts/guarded_operand.hpp"

namespace mathcts::fft {

/// Calls `visit` with each place that the axes reach from `start`, last axis fastest.
template <class Visit>
void for_each_place(const std::vector<Axis>& axes, std::int64_t start, Visit visit) {
  if (axes.empty()) {
    visit(start);
    return;
  }
  const Axis row = axes.back();
  std::vector<std::int64_t> index(axes.size() - 1);
  while (true) {
    for (std::int64_t i = 0; i < row.count; ++i) visit(start + (i * row.step));
    std::size_t axis = index.size();
    for (; axis > 0 && ++index[axis - 1] == axes[axis - 1].count; --axis) {
      index[axis - 1] = 0;
      start -= (axes[axis - 1].count - 1) * axes[axis - 1].step;
    }
    if (axis == 0) return;
    start += axes[axis - 1].step;
  }
}

class Footprint {
 public:
  Footprint(const Problem& problem, Side side);

  /// The batch's axes, then the transform's.
  [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }

  /// The real numbers that an element has in one buffer, and in all of the side's buffers.
  [[nodiscard]] std::int64_t width() const { return width_; }
  [[nodiscard]] std::int64_t parts() const { return parts_; }

  /// The place of the first element. With a negative stride that is not the lowest.
  [[nodiscard]] std::int64_t origin() const { return origin_; }
  [[nodiscard]] std::int64_t begin() const { return begin_; }
  [[nodiscard]] bool runs_backwards() const;
  [[nodiscard]] std::int64_t end() const;

  /// The elements in all batches together.
  [[nodiscard]] std::int64_t elements() const;

  [[nodiscard]] bool overlaps_itself() const;

  /// Stretches that cover every element. There is one, unless the gaps are huge.
  [[nodiscard]] std::vector<Stretch> blocks() const;

  /// An upper bound on the real numbers that the blocks cover, with `margin` around each.
  [[nodiscard]] double block_volume(std::int64_t margin) const;

  /// Calls `visit` with the place of each real number, in packed order.
  template <class Visit>
  void for_each_real(Visit visit) const {
    if (width_ == 1) {
      for_each_place(axes_, origin_, visit);
    } else {
      for_each_place(axes_, origin_, [&visit](std::int64_t place) {
        visit(place);
        visit(place + 1);
      });
    }
  }

  /// "batch 1, index [3, 4]", for the element with this number in packed order.
  [[nodiscard]] std::string element_name(std::int64_t element) const;

  /// Says where a place that is no element's lies, by the nearest element before it.
  [[nodiscard]] std::string gap_name(std::int64_t place) const;

 private:
  /// The extent of the block that the densely nested axes fill, and the axes that repeat it.
  struct Blocking {
    std::int64_t extent;
    std::vector<Axis> repeats;
  };
  [[nodiscard]] Blocking blocking() const;
  /// With every step made positive.
  [[nodiscard]] std::vector<Axis> by_step() const;

  std::int64_t parts_;
  std::int64_t width_;
  std::int64_t begin_;
  std::int64_t origin_;
  std::size_t rank_;
  std::vector<Axis> axes_;
};

}  // namespace mathcts::fft
