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

/// The holder, and what is added to its product, so that every term is about as large as the rest.
void scale(const Case& c, Operands& operands) {
  for (std::size_t i = 0; i < c.about().operands.size(); ++i) {
    if (i != c.holder() && !c.about().writes(i)) continue;
    const int exponent = !c.about().writes(i) && multiplies_itself(c) ? c.scale / 2 : c.scale;
    multiply(operands.at(i), [exponent](std::int64_t, std::int64_t) { return exponent; });
  }
}

/// Element (i, j) of the result is scaled by 2^(row(i) + column(j)). Its term l has one factor
/// scaled up by 2^term(l), and the other down.
void spread(const Case& c, std::uint64_t seed, Operands& operands) {
  const std::size_t last = c.about().operands.size() - 1;
  const auto exponents = [&c, seed](const char* key) {
    return [random = Random(seed, key), most = widest_spread(c)](std::int64_t index) {
      return static_cast<int>((random.bits_after(index) >> 32U) * ((2 * most) + 1) >> 32U) - most;
    };
  };
  const auto term = exponents("terms");
  const auto own_row = exponents("rows");
  const auto own_column = exponents("columns");
  const auto* product = meaning_of<Product>(c);
  if (product == nullptr)
    return multiply(operands[1], [&](std::int64_t, std::int64_t j) { return own_column(j); });

  // A matrix stays symmetric, and a diagonal stays 1.
  const Shape left = shape_of(c, 0);
  const auto row = [&](std::int64_t i) {
    return left.stored == Stored::all ? own_row(i) : left.mirrored() ? term(i) : -term(i);
  };
  const bool square = shape_of(c, last).stored != Stored::all;
  const auto column = [&](std::int64_t j) { return square ? row(j) : own_column(j); };
  const bool itself = multiplies_itself(c);
  multiply(operands[0], [&](std::int64_t i, std::int64_t l) {
    return row(i) + (itself && i % 2 == 1 ? -term(l) : term(l));
  });
  const Factor right = product->terms.front().right;
  const std::size_t second = c.about().operands.find(right.operand);
  if (!itself) {
    multiply(operands.at(second), [&](std::int64_t i, std::int64_t j) {
      return right.op == Op::n ? column(j) - term(i) : column(i) - term(j);
    });
  }
  if (second != last)
    multiply(operands.at(last), [&](std::int64_t i, std::int64_t j) { return row(i) + column(j); });
}

}  // namespace

void rescale(const Case& c, std::uint64_t seed, Operands& operands) {
  if (c.spread) spread(c, seed, operands);
  if (c.scale != 0 && !c.about().reduces()) scale(c, operands);
}

}  // namespace mathcts::blas
