#include "matmul/scales.hpp"

namespace mathcts::matmul {
namespace {

constexpr std::int64_t tile = 128;

std::int64_t pieces(std::int64_t whole, std::int64_t piece) { return (whole + piece - 1) / piece; }

std::int64_t run_of(const Case& c) {
  if (c.scaling <= Scaling::row) return c.k;
  if (c.scaling == Scaling::run16) return 16;
  return c.scaling == Scaling::run32 ? 32 : tile;
}

}  // namespace

Scales::Scales(const Case& c, Part part, const Lines& lines)
    : scaling_(c.scaling),
      first_(part == Part::a),
      factor_(lines.factor),
      salt_(mix(lines.salt)),
      lines_(c.scaling <= Scaling::tensor ? 1
             : first_                     ? c.m
                                          : c.n),
      height_(c.scaling == (first_ ? Scaling::tile_a : Scaling::tile_b) ? tile : 1),
      run_(run_of(c)),
      runs_(pieces(c.k, run_)) {}

// The layouts are those of the cuBLAS guide's "Narrow Precision Data Types Usage", and for runs
// that are not tiled, of hipBLASLt's reference.
std::int64_t Scales::place_of(std::int64_t line, std::int64_t run, bool tiled) const {
  const std::int64_t fours = pieces(runs_, 4);
  if (height_ > 1) return (line / height_ * 4 * fours) + run;
  if (scaling_ < Scaling::run32) return (run * lines_) + line;
  if (!tiled) return (line * runs_) + run;
  return (((line / tile * fours) + (run / 4)) * 4 * tile) + (line % 32 * 16) +
         (line % tile / 32 * 4) + (run % 4);
}

std::vector<std::uint64_t> Scales::bits(bool tiled) const {
  std::int64_t count = lines_ * runs_;
  if (height_ > 1 || (tiled && scaling_ >= Scaling::run32))
    count = pieces(lines_, tile) * (tile / height_) * 4 * pieces(runs_, 4);
  std::vector<std::uint64_t> all(static_cast<std::size_t>(count));
  for (std::int64_t line = 0; line < lines_; line += height_) {
    for (std::int64_t run = 0; run < runs_; ++run) {
      const double scale = factor_ * steps.at(step_at(line, run));
      all[place_of(line, run, tiled)] =
          scaling_ == Scaling::run32
              ? static_cast<std::uint64_t>(127 + std::ilogb(scale))
              : format_of(scaling_ == Scaling::run16 ? Type::e4m3 : Type::f32).bits_of(scale);
    }
  }
  return all;
}

}  // namespace mathcts::matmul
