// Powers of two round nothing, so a sum of products keeps its bound however they scale its rows,
// its columns and its terms. Strassen's method and sums in fixed point do not.
#include "blas/inputs.hpp"
#include "blas/ranges.hpp"

namespace mathcts::blas {
namespace {

template <class Exponent>
void multiply(std::vector<Matrix>& batches, Exponent exponent) {
  for (Matrix& matrix : batches) {
    for_each_in(matrix.band, {0, matrix.rows}, matrix.columns, [&](std::int64_t i, std::int64_t j) {
      matrix.entry(i, j) *= std::ldexp(1.0, exponent(i, j));
    });
  }
}

bool multiplies_itself(const Case& c) {
  const auto* product = meaning_of<Product>(c);
  return product != nullptr &&
         product->terms.front().left.operand == product->terms.front().right.operand;
}

}  // namespace

// The holder, and what is added to its product, so that every term is about as large as the rest.
int scale_of(const Case& c, std::size_t operand) {
  if (c.about().writes(operand)) return c.scale;
  if (operand != c.holder()) return 0;
  return multiplies_itself(c) ? c.scale / 2 : c.scale;
}

// Element (i, j) of the result is scaled by 2^(row(i) + column(j)). Its term l has one factor
// scaled up by 2^term(l), and the other down.
Spread spread_of(const Case& c, std::size_t operand) {
  using Axis = Spread::Axis;
  constexpr Axis up{"terms", 1};
  constexpr Axis down{"terms", -1};
  constexpr Axis own_column{"columns", 1};
  if (!c.spread) return {};
  const auto* product = meaning_of<Product>(c);
  if (product == nullptr) return operand == 1 ? Spread{{}, own_column} : Spread{};

  // A matrix stays symmetric, and a diagonal stays 1.
  const Shape left = shape_of(c, 0);
  const Axis row = left.stored == Stored::all ? Axis{"rows", 1} : left.mirrored() ? up : down;
  const bool square = shape_of(c, c.about().operands.size() - 1).stored != Stored::all;
  const Axis column = square ? row : own_column;
  const Factor right = product->terms.front().right;
  if (operand == 0) return {row, up, multiplies_itself(c)};
  if (c.about().operands[operand] != right.operand) return {row, column};
  return right.op == Op::n ? Spread{down, column} : Spread{column, down};
}

void rescale(const Case& c, std::uint64_t seed, Operands& operands) {
  if (c.about().reduces() || (!c.spread && c.scale == 0)) return;
  const auto exponents = [seed, most = widest_spread(c)](Spread::Axis axis) {
    return [random = Random(seed, axis.key), most, axis](std::int64_t index) {
      const auto drawn = (random.bits_after(index) >> 32U) * ((2 * most) + 1) >> 32U;
      return axis.sign * (static_cast<int>(drawn) - most);
    };
  };
  for (std::size_t operand = 0; operand < c.about().operands.size(); ++operand) {
    const int scale = scale_of(c, operand);
    const Spread spread = spread_of(c, operand);
    if (scale == 0 && spread.columns.sign == 0) continue;
    const auto row = exponents(spread.rows);
    const auto column = exponents(spread.columns);
    multiply(operands.at(operand), [&](std::int64_t i, std::int64_t j) {
      return scale + row(i) + (spread.alternates && i % 2 == 1 ? -column(j) : column(j));
    });
  }
}

}  // namespace mathcts::blas
