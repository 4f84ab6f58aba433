// The inputs of a case. They depend on the seed and the mathematical problem, not on the layout.
#pragma once

#include "blas/matrix.hpp"

namespace mathcts::blas {

/// For each operand and batch, the generator as it was before that one was drawn.
using Origins = std::array<std::vector<Random>, 3>;

Operands make_inputs(const Case& c, std::uint64_t seed, Origins* origins = nullptr);

/// True if its inputs take no memory of their own.
bool needs_no_table(const Case& c);

/// For iamax and iamin. Each element's magnitude is representable, so rounding makes no ties.
Matrix index_input(const Case& c, Random& random);

/// True if the operand is all NaN and infinity.
bool is_stale(const Case& c, std::size_t operand);

/// The power of two by which `scale` multiplies the operand.
int scale_of(const Case& c, std::size_t operand);

/// The power of two by which `spread` multiplies an element is that of its row plus that of its
/// column.
struct Spread {
  /// The powers are drawn with this key. A sign of 0 makes them all 0.
  struct Axis {
    const char* key = "";
    int sign = 0;
  };
  Axis rows{};
  Axis columns{};
  bool alternates = false;  ///< In odd rows, that of the column has the other sign.
};

Spread spread_of(const Case& c, std::size_t operand);

/// Multiplies random inputs by the powers of two that `scale` and `spread` ask for.
void rescale(const Case& c, std::uint64_t seed, Operands& operands);

}  // namespace mathcts::blas
