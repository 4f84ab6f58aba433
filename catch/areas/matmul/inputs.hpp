// The numbers of a case. Each row of op(A) is one of a few distinct lines, or its negative, and so
// is each column of op(B). A few sums then give the reference for every element, at any size.
#pragma once

#include <vector>

#include "mathcts/hash.hpp"
#include "mathcts/matmul/case.hpp"

namespace mathcts::matmul {

/// Of op(A) or of op(B). Its rows or columns are numbered on through the batches.
struct Lines {
  std::int64_t count = 1;
  std::int64_t length = 1;
  std::vector<double> numbers{};  ///< Line after line, as they are once scaled but for `factor`.
  double factor = 1;              ///< What all of its scales have in common.
  std::uint64_t salt = 0;
  bool flips = false;
  std::int64_t most = 0;        ///< Of whole numbers: the largest that was drawn from.
  std::int64_t most_alone = 0;  ///< The same for the terms that have no partner.

  double& at(std::int64_t line, std::int64_t place) { return numbers[(line * length) + place]; }
  [[nodiscard]] std::int64_t line_of(std::int64_t number) const { return number % count; }
  [[nodiscard]] bool is_negated(std::int64_t number) const {
    return flips && (mix(salt + static_cast<std::uint64_t>(number)) & 1U) != 0;
  }
};

/// A number for each index, drawn from a short table.
struct Scatter {
  std::array<double, 64> numbers{};
  std::uint64_t salt = 0;

  [[nodiscard]] std::size_t pick(std::int64_t index) const {
    return mix(salt + static_cast<std::uint64_t>(index)) % numbers.size();
  }
  [[nodiscard]] double at(std::int64_t index) const { return numbers[pick(index)]; }
};

struct Inputs {
  Lines a;
  Lines b;
  Scatter c{};
  Scatter bias{};
  double scale_c = 1;
  double scale_d = 1;
  /// These let a reproducer draw the lines again.
  Random start{0, ""};
  std::int64_t thinning = 1;
  std::int64_t widest = 0;
};

/// The number of a row of op(A) or a column of op(B).
inline std::int64_t line_number(const Case& c, Part part, std::int64_t batch, std::int64_t index) {
  return index + (c.storage[part].shared ? 0 : batch * (part == Part::a ? c.m : c.n));
}

/// The index in Inputs::c of an element.
std::int64_t index_in_c(const Case& c, std::int64_t batch, std::int64_t row, std::int64_t column);

/// They do not depend on the layout or the algorithm.
Inputs make_inputs(const Case& c, std::uint64_t seed);

}  // namespace mathcts::matmul
