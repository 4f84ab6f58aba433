#include "blas/extent.hpp"

#include <algorithm>

#include "blas/inputs.hpp"

namespace mathcts::blas {
namespace {

constexpr std::size_t page = 4096;
constexpr std::size_t longest_guard = std::size_t{1} << 20U;

/// The elements that are watched on each side of a line, where the gaps are huge.
constexpr std::int64_t margin = 32;

std::size_t whole_pages(std::size_t bytes) { return (bytes + page - 1) / page * page; }

/// A loop that runs too far along the slow axis writes whole steps beyond the end.
std::size_t guard_of(const Operand& operand) {
  const std::size_t steps = 2 * std::abs(operand.step) * operand.element_bytes;
  return steps > 16 * longest_guard ? page : whole_pages(std::min(longest_guard, steps));
}

}  // namespace

std::size_t room_of(const Operand& operand) {
  return whole_pages(operand.elements * operand.element_bytes) + (2 * guard_of(operand));
}

Extent extent_of(const Case& c, std::size_t index, const Operand& operand) {
  const Element element = element_of(c, index);
  const auto guard = static_cast<std::int64_t>(guard_of(operand) / element.format.bytes);
  const auto room = static_cast<std::int64_t>(room_of(operand) / element.format.bytes);
  Extent extent{{0, operand.elements * element.width}, guard, {{-guard, room - guard}}, c.edge};
  extent.sparse = is_sparse(c, index);
  if (!extent.sparse) return extent;

  // An offset that wraps around at 32 bits may land near place 0.
  extent.watched = {{-guard, guard}};
  const Placement p = placement_of(c, index);
  std::vector<std::int64_t> starts = operand.starts;
  std::ranges::sort(starts);
  for (const std::int64_t start : starts) {
    for (std::int64_t line = 0; line < p.lines; ++line) {
      const std::int64_t first = start + (line * std::abs(p.step));
      extent.watch(
          {(first - margin) * element.width, (first + p.line_length + margin) * element.width});
    }
  }
  extent.watch({extent.inside.end, extent.inside.end + guard});
  return extent;
}

CallBytes call_bytes(const Case& c) {
  CallBytes bytes;
  for (std::size_t i = 0; i < c.about().operands.size(); ++i) {
    const auto element = static_cast<double>(bytes_of(precision_of(c.type))) * width_of(c.type);
    const Placement p = placement_of(c, i);
    const auto batches = static_cast<double>(c.batch);
    const double all = most_elements(c, i) * element;
    bytes.allocated += all;
    // A line by itself takes a page or two, and another for the table of pages.
    const double touched =
        (used_elements(c, i) * element) + (batches * static_cast<double>(p.lines) * 3 * page);
    bytes.host += is_sparse(c, i) ? std::min(all, touched) : all;
    if (c.callers > 1) bytes.host += 2 * all;
    bytes.host += batches * (sizeof(Matrix) + sizeof(InMemory));
    // The checks may make a second table of it.
    if (!needs_no_table(c))
      bytes.host += 2 * batches * static_cast<double>(p.rows) *
                    static_cast<double>(p.row_length()) * sizeof(Scalar);
  }
  return bytes;
}

}  // namespace mathcts::blas
