#include <algorithm>

#include "blas/inputs.hpp"
#include "mathcts/blas/routine.hpp"
#include "mathcts/format.hpp"

namespace mathcts::blas {

Matrix index_input(const Case& c, Random& random) {
  const bool most = meaning_of<Search>(c)->largest;
  if (needs_no_table(c)) {
    return {{c.n},
            {.random = random,
             .rows = c.n,
             .columns = 1,
             .complex = is_complex(c.type),
             .largest = 100,
             .peak = c.at.front(),
             .peak_value = most ? -201.0 : 0.0}};
  }
  Matrix x({c.n});
  if (c.input == Input::zeros) return x;
  const Format format(precision_of(c.type));
  // Magnitudes are counted in steps. All lie between top/8 and top, and so does each part.
  const std::int64_t top = std::int64_t{1} << (c.input == Input::integers ? 8 : format.digits);
  const double step = c.input == Input::integers ? 1 : std::ldexp(1.0, c.scale - format.digits);
  const std::int64_t extreme = most ? top - 1 : top / 2;
  const auto put = [&](std::int64_t i, std::int64_t size, std::int64_t imaginary) {
    const auto with_sign = [&](std::int64_t part) {
      const bool negative = c.input != Input::ascending && random.one_in(2);
      return static_cast<double>(negative ? -part : part) * step;
    };
    const double real = with_sign(is_complex(c.type) ? size - imaginary : size);
    x.values[i] = {real, is_complex(c.type) ? with_sign(imaginary) : 0};
  };
  const auto any_split = [&](std::int64_t size) {
    return random.between(top / 8, size - (top / 8));
  };

  for (std::int64_t i = 0; i < c.n; ++i) {
    std::int64_t size = random.between((top / 2) + 1, top - 2);
    if (c.input == Input::close || c.input == Input::imaginary) size = extreme + (most ? -1 : 1);
    if (c.input == Input::ascending || c.input == Input::descending) {
      // Where the format has too few numbers, neighbours tie.
      const std::int64_t rank = c.input == Input::ascending ? i : c.n - 1 - i;
      size = (top / 2) + (c.n <= top / 2 ? top / 2 / c.n * rank : rank * (top / 2) / c.n);
    }
    // An even split has the least modulus. Beside it, the others have the more extreme real part.
    const std::int64_t decoy = most ? top / 8 : size / 2;
    put(i, size, c.input == Input::imaginary ? decoy : any_split(size));
  }
  if (c.input == Input::nan || c.input == Input::inf) return x;
  for (const std::int64_t i : c.at) {
    const std::int64_t hidden = most ? extreme / 2 : top / 8;
    put(i, extreme, c.input == Input::imaginary ? hidden : any_split(extreme));
    // The unused lanes of a register hold zeros too, and a search may find one of those.
    if (!most && c.input == Input::integers && c.n % 2 == 1) x.values[i] = 0;
  }
  return x;
}

}  // namespace mathcts::blas
