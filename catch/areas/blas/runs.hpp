// Large operands are read and written in runs, so that the work on each element is a tight loop.
#pragma once

#include "mathcts/blas/shape.hpp"

namespace mathcts::blas {

/// Neighbouring elements of a column, a row or a diagonal.
struct Run {
  static constexpr std::int64_t longest = 256;

  std::int64_t row;
  std::int64_t column;
  std::int64_t count;
  std::int64_t down;  ///< 0 or 1, as is `across`.
  std::int64_t across;

  [[nodiscard]] Run transposed() const { return {column, row, count, across, down}; }
};

using RunValues = std::array<Scalar, Run::longest>;

/// Covers what `band` has in those rows and columns. Runs go down the columns if `by_columns`,
/// unless they would be short.
template <class Visit>
void for_each_run(Band band, Range rows, Range columns, bool by_columns, Visit visit) {
  constexpr std::int64_t few = 12;
  constexpr std::int64_t strip = 8 * Run::longest;
  const auto cut = [&visit](Run run) {
    for (std::int64_t done = 0; done < run.count; done += Run::longest)
      visit(Run{run.row + (done * run.down), run.column + (done * run.across),
                std::min(Run::longest, run.count - done), run.down, run.across});
  };
  if (rows.size() == 0 || columns.size() == 0) return;
  if (std::min(rows.size(), columns.size()) < few && rows.size() != columns.size())
    by_columns = rows.size() > columns.size();
  const bool narrow = band.width() < few;
  // From here on it is as if the runs went down.
  if (!by_columns) {
    std::swap(rows, columns);
    std::swap(band.below, band.above);
  }
  const auto take = [&](Run run) { cut(by_columns ? run : run.transposed()); };
  for (std::int64_t top = rows.begin; top < rows.end; top += strip) {
    const Range part{top, std::min(rows.end, top + strip)};
    for (std::int64_t shift = -band.below; narrow && shift <= band.above; ++shift) {
      const Range own{std::max(part.begin, columns.begin - shift),
                      std::min(part.end, columns.end - shift)};
      take({own.begin, own.begin + shift, own.size(), 1, 1});
    }
    const std::int64_t end = band.across(part.end - 1, columns).end;
    for (std::int64_t column = band.across(top, columns).begin; !narrow && column < end; ++column) {
      const Range own = band.down(column, part);
      take({own.begin, column, own.size(), 1, 0});
    }
  }
}

}  // namespace mathcts::blas
