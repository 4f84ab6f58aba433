#include "blas/placement.hpp"

#include <algorithm>

#include "mathcts/hash.hpp"

namespace mathcts::blas {
namespace {

constexpr std::int64_t alignment = 8;

void pack(Placement& p) {
  p.growth = p.lower == p.by_columns ? -1 : 1;
  (p.by_columns ? p.column_step : p.row_step) = p.growth < 0 ? p.rows : 0;
  p.line_length = saturated_product(p.rows, p.rows + 1) / 2;
  p.lines = 1;
}

void place_matrix(Placement& p, const Storage& storage) {
  p.lines = p.by_columns ? p.columns : p.rows;
  p.line_length = p.by_columns ? p.rows : p.columns;
  const bool banded = p.packing == Packing::band;
  if (banded) {
    // Each line holds its part of the band, so the diagonal is at the same place in all of them.
    const Band held{std::max<std::int64_t>(0, p.stored_band().below),
                    std::max<std::int64_t>(0, p.stored_band().above)};
    p.line_length = held.width();
    p.origin = p.by_columns ? held.above : held.below;
  }
  p.step = std::max<std::int64_t>(1, p.line_length) + storage.pad;
  (p.by_columns ? p.column_step : p.row_step) = banded ? p.step - 1 : p.step;
  if (!storage.shared)
    p.stride =
        saturated_product(std::abs(p.step), std::max<std::int64_t>(1, p.lines)) + storage.gap;
}

}  // namespace

std::int64_t saturated_product(std::int64_t a, std::int64_t b) {
  return std::abs(static_cast<double>(a) * static_cast<double>(b)) < 0x1p60
             ? a * b
             : std::int64_t{1} << 60U;
}

Placement placement_of(const Case& c, std::size_t operand) {
  const Storage& storage = c.storage.at(operand);
  Placement p{shape_of(c, operand)};
  if (c.about().is_matrix(operand)) {
    p.by_columns = ((p.op != Op::n) != p.flipped) == c.row_major;
    p.packing == Packing::packed ? pack(p) : place_matrix(p, storage);
  } else {
    p.step = p.row_step = p.column_step = storage.inc;
    p.lines = p.rows * p.columns;
  }
  if (p.rows <= 0 || p.columns <= 0) {
    p.lines = 0;
    return p;
  }
  p.extent = saturated_product(p.lines - 1, std::abs(p.step)) + p.line_length;
  if (p.step < 0) p.origin = p.extent - 1;
  return p;
}

std::int64_t lines_of(const Case& c, std::size_t operand) { return placement_of(c, operand).lines; }

bool has_leading_dimension(const Case& c, std::size_t operand) {
  return c.about().is_matrix(operand) && shape_of(c, operand).packing != Packing::packed;
}

std::vector<std::int64_t> starts_of(const Case& c, std::size_t operand) {
  const Placement p = placement_of(c, operand);
  const Storage& storage = c.storage.at(operand);
  const bool listed = c.about().batching == Batching::listed;
  Random random(operand, "starts");
  std::vector<std::int64_t> starts;
  for (std::int64_t next = storage.offset; std::ssize(starts) < c.batch;) {
    starts.push_back(next);
    if (!listed) {
      next += p.stride;
    } else if (!storage.shared) {
      next += (((p.extent / alignment) + random.between(1, 3)) * alignment) + storage.gap;
      std::swap(starts.back(), starts[random.between(0, std::ssize(starts) - 1)]);
    }
  }
  return starts;
}

Element element_of(const Case& c, std::size_t operand) {
  const int width = width_of(c.type);
  switch (c.about().declared->operands.at(operand).holds) {
    // The low half, and then the high one.
    case Parameter::Holds::index: return {Format::named("u32"), c.int64 ? 2 : 1, c.int64 ? 2 : 1};
    case Parameter::Holds::f64: return {Format(Precision::f64), 1, 1};
    case Parameter::Holds::real: return {Format(precision_of(c.type)), width, 1};
    case Parameter::Holds::elements: break;
  }
  return {Format(precision_of(c.type)), width, width};
}

Operand operand_of(const Case& c, std::size_t operand) {
  const Element element = element_of(c, operand);
  const Placement p = placement_of(c, operand);
  Operand made{.buffer = {},
               .element_bytes = element.format.bytes * element.width,
               .starts = starts_of(c, operand),
               .step = p.step,
               .stride = p.stride};
  if (c.batch > 0) made.elements = std::ranges::max(made.starts) + p.extent;
  return made;
}

double most_elements(const Case& c, std::size_t operand) {
  const Placement p = placement_of(c, operand);
  const Storage& storage = c.storage.at(operand);
  const auto pitch =
      static_cast<double>(std::max(p.stride, p.extent + storage.gap + (3 * alignment)));
  return static_cast<double>(storage.offset) +
         (pitch * static_cast<double>(std::max<std::int64_t>(c.batch, 1)));
}

double used_elements(const Case& c, std::size_t operand) {
  const Placement p = placement_of(c, operand);
  return static_cast<double>(p.lines) * static_cast<double>(p.line_length) *
         static_cast<double>(c.storage.at(operand).shared ? 1 : c.batch);
}

bool is_sparse(const Case& c, std::size_t operand) {
  return most_elements(c, operand) > std::max(0x1p22, 32 * used_elements(c, operand));
}

}  // namespace mathcts::blas
