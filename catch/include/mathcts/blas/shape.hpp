// An operand as the mathematics has it, such as op(A), and how it comes from what is stored.
#pragma once

#include <algorithm>

#include "mathcts/blas/case.hpp"

namespace mathcts::blas {

/// Which elements of a matrix are stored. A routine must neither read nor write the others.
enum class Stored {
  all,
  triangle,   ///< The others are 0.
  symmetric,  ///< One triangle, which the other mirrors.
  hermitian,  ///< The same with conjugates. Nor are the diagonal's imaginary parts stored.
};

enum class Packing { full, band, packed };

/// From `begin` up to but not including `end`.
struct Range {
  std::int64_t begin;
  std::int64_t end;

  [[nodiscard]] std::int64_t size() const { return std::max<std::int64_t>(0, end - begin); }
};

/// So many diagonals on each side of the main one. A side with -1 leaves that out too.
struct Band {
  static constexpr std::int64_t whole = std::int64_t{1} << 48U;
  std::int64_t below = whole;
  std::int64_t above = whole;

  [[nodiscard]] bool has(std::int64_t row, std::int64_t column) const {
    return row - column <= below && column - row <= above;
  }
  [[nodiscard]] std::int64_t width() const { return below + above + 1; }

  /// Those of `columns` that it has in the row.
  [[nodiscard]] Range across(std::int64_t row, Range columns) const {
    return {std::max(columns.begin, row - below), std::min(columns.end, row + above + 1)};
  }
  /// Those of `rows` that it has in the column.
  [[nodiscard]] Range down(std::int64_t column, Range rows) const {
    return Band{above, below}.across(column, rows);
  }
};

struct Shape {
  std::int64_t rows = 1;
  std::int64_t columns = 1;
  Op op = Op::n;
  bool flipped = false;  ///< The whole equation is transposed, as it is for a matrix on the right.
  Stored stored = Stored::all;
  bool lower = false;
  bool unit = false;  ///< The diagonal is 1, and is not stored.
  Packing packing = Packing::full;
  Band band{};  ///< Outside it, every element is 0.

  [[nodiscard]] bool mirrored() const { return stored >= Stored::symmetric; }

  /// The part of the band that is in memory.
  [[nodiscard]] Band stored_band() const {
    if (stored == Stored::all) return band;
    return lower ? Band{band.below, unit ? -1 : 0} : Band{unit ? -1 : 0, band.above};
  }
  [[nodiscard]] bool has(std::int64_t row, std::int64_t column) const {
    return stored_band().has(row, column);
  }

  /// The most elements that a row can have which are not 0.
  [[nodiscard]] std::int64_t row_length() const { return std::min(columns, band.width()); }
};

/// Calls `visit(row, column)` for each element that `band` has in those rows. It goes in strips of
/// rows, so that a matrix in either order stays in the cache.
template <class Visit>
void for_each_in(Band band, Range rows, std::int64_t columns, Visit visit) {
  for (std::int64_t top = rows.begin; top < rows.end; top += 16) {
    const Range strip{top, std::min(top + 16, rows.end)};
    const std::int64_t end = band.across(strip.end - 1, {0, columns}).end;
    for (std::int64_t column = band.across(top, {0, columns}).begin; column < end; ++column) {
      const Range own = band.down(column, strip);
      for (std::int64_t row = own.begin; row < own.end; ++row) visit(row, column);
    }
  }
}

}  // namespace mathcts::blas
