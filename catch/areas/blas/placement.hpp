// Where each element of an operand lies in its buffer.
//
// The suite works with operands as the mathematics has them: op(A), op(B) and C for a product, with
// x a row in a dot and any other vector a column. A solve is always T X = alpha B, so one from the
// right is transposed. Orders, transposes and conjugates are all a matter of placement.
#pragma once

#include "mathcts/blas/backend.hpp"
#include "mathcts/blas/routine.hpp"
#include "mathcts/format.hpp"

namespace mathcts::blas {

struct Placement : Shape {
  std::int64_t row_step = 1;
  std::int64_t column_step = 1;
  std::int64_t origin = 0;  ///< Of the first element, from the batch's lowest address.
  bool by_columns = true;
  int growth = 0;  ///< Of a packed matrix: by how much each line is longer than the last.

  std::int64_t step = 1;    ///< The increment, or the leading dimension.
  std::int64_t extent = 0;  ///< From one batch's lowest address to past its highest.
  std::int64_t stride = 0;  ///< From batch to batch, if they are strided.

  /// The extent is so many lines, a step apart. In a vector each element is one.
  std::int64_t lines = 0;
  std::int64_t line_length = 1;

  [[nodiscard]] std::int64_t place(std::int64_t row, std::int64_t column) const {
    const std::int64_t line = by_columns ? column : row;
    return origin + (row * row_step) + (column * column_step) +
           (growth == 0 ? 0 : growth * (line * (line + 1) / 2));
  }

  /// From an element to the next of a run. In a packed matrix a run stays in one line.
  [[nodiscard]] std::int64_t step_of(std::int64_t down, std::int64_t across) const {
    return (down * row_step) + (across * column_step);
  }
};

Placement placement_of(const Case& c, std::size_t operand);

/// Of numbers that are not negative. It stops at 2^60, which no valid case comes near.
std::int64_t saturated_product(std::int64_t a, std::int64_t b);

/// The lowest address of each batch. Listed ones are out of order and unevenly spaced, and are
/// multiples of 8 if the offset and the gap are.
std::vector<std::int64_t> starts_of(const Case& c, std::size_t operand);

struct Element {
  Format format;
  int width;  ///< The numbers that it has room for.
  int parts;  ///< Those that are in use: a real result in a complex type has one.
};

Element element_of(const Case& c, std::size_t operand);

/// All that a call needs of an operand but its buffer.
Operand operand_of(const Case& c, std::size_t operand);

/// At least as many elements as the operand's buffer has.
double most_elements(const Case& c, std::size_t operand);

/// True if its gaps are both large and nearly all that there is. Only their ends are then watched.
bool is_sparse(const Case& c, std::size_t operand);

}  // namespace mathcts::blas
