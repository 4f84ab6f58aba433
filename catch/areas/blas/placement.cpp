#include "blas/placement.hpp"

#include <algorithm>

#include "mathcts/hash.hpp"

namespace mathcts::blas {
namespace {

constexpr std::int64_t alignment = 8;

}  // namespace

Placement placement_of(const Case& c, std::size_t operand) {
  const Shape shape = c.about().declared->operands.at(operand).shape(c);
  const Storage& storage = c.storage.at(operand);
  Placement p{shape};
  if (c.about().is_matrix(operand)) {
    const bool transposed = (shape.op != Op::n) != shape.flipped;
    const bool by_columns = transposed == c.row_major;
    p.step = std::max<std::int64_t>(1, by_columns ? p.rows : p.columns) + storage.pad;
    (by_columns ? p.column_step : p.row_step) = p.step;
    p.stride =
        storage.shared
            ? 0
            : (p.step * std::max<std::int64_t>(1, by_columns ? p.columns : p.rows)) + storage.gap;
  } else {
    p.step = p.row_step = p.column_step = storage.inc;
  }
  if (p.rows > 0 && p.columns > 0) {
    p.extent = std::abs(p.place(p.rows - 1, p.columns - 1)) + 1;
    if (p.step < 0) p.origin = p.extent - 1;
  }
  return p;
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
  const bool result = c.about().is_result(operand);
  if (result && c.about().form == Form::index) return {Format::named("u32"), 1, 1};
  return {Format(precision_of(c.type)), width_of(c.type),
          result && c.about().reduces() ? 1 : width_of(c.type)};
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

}  // namespace mathcts::blas
