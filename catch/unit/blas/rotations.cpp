// The routines whose arguments are a few numbers: the rotations, and cabs1.
#include "family.hpp"
#include "mathcts/format.hpp"

namespace mathcts::blas {
namespace {

/// With every bit in use, of either sign, and near 2 to that power.
double number_near(Family& family, int exponent) {
  const double x = family.random.symmetric();
  return family.scalar(std::ldexp(x + std::copysign(1.0, x), exponent)).real();
}

void add_numbers(Family& family, Sizes sizes, std::vector<double> numbers,
                 Input input = Input::integers) {
  Case c = family.plain(sizes);
  c.of = std::move(numbers);
  family.add(c, input);
}

/// A c or an s of 0, 1 or -1 may have code of its own, and so has each flag.
void applied_rotations(Family& family) {
  for (const std::int64_t n : {1, 5, 37, 1030}) {
    const double c = number_near(family, -1);
    const double s = number_near(family, -2);
    const std::vector<std::vector<double>> of_rot{{1, 0}, {0, 1}, {-1, 0}, {0, -1},
                                                  {1, s}, {c, 0}, {0, 0},  {c, s}};
    const std::vector<std::vector<double>> of_rotm{{-2, NAN, NAN, NAN, NAN}, {-1, c, s, -c, 3},
                                                   {-1, 0, 0, 0, 0},         {-1, 1, 0, 0, 1},
                                                   {0, NAN, c, s, NAN},      {1, c, NAN, NAN, s}};
    for (const std::vector<double>& numbers : family.about.name() == "rot" ? of_rot : of_rotm)
      add_numbers(family, {n}, numbers, Input::random);
  }
}

/// Zeros, ties and signs, and then every pair of sizes from near underflow to near overflow.
void pairs(Family& family) {
  const bool complex = is_complex(family.scope.type);
  const std::size_t count = family.plain({}).of.size();
  for (const double a : {0, 3, -4}) {
    for (const double b : {0, 4, -4, -12}) {
      add_numbers(family, {}, {a, b});
      for (const std::vector<double>& both :
           {std::vector<double>{a, 0, b, 0}, {0, a, b, 0}, {a, 0, 0, b}, {a, b, b, -a}})
        add_numbers(family, {}, both);
    }
  }
  const int most = Format(precision_of(family.scope.type)).max_exponent - 6;
  const std::array exponents{-most, -most * 2 / 3, -most / 2 - 4, -30, -1, 0,
                             13,    most / 2 + 4,  most};
  for (const int first : exponents) {
    for (const int second : exponents) {
      for (int i = 0; i < by_level(family.scope.level, 1, 2, 40); ++i) {
        std::vector<double> numbers;
        while (numbers.size() < count)
          numbers.push_back(
              number_near(family, numbers.size() < (complex ? count / 2 : 1) ? first : second));
        if (first == second || family.sample(0.2, 1)) add_numbers(family, {}, numbers);
      }
    }
  }
}

/// A weight outside 2^-24 to 2^24 is scaled back into that range, in as many steps as that takes.
void weighted_pairs(Family& family) {
  for (const std::vector<double>& numbers : {std::vector<double>{1, 1, 0, 0},
                                             {1, 1, 3, 0},
                                             {1, 1, 0, 3},
                                             {2, 0, 3, 4},
                                             {1, 1, 1, 1},
                                             {4, 1, 1, -2}})
    add_numbers(family, {}, numbers);
  for (const int first : {-50, -25, -23, -3, 0, 23, 25, 49}) {
    for (const int second : {-50, -25, -1, 2, 25, 49}) {
      for (int i = 0; i < by_level(family.scope.level, 1, 3, 40); ++i) {
        // Either of d1 x1^2 and d2 y1^2 may be the larger.
        const int lead = static_cast<int>(family.random.between(-3, 3));
        add_numbers(family, {},
                    {std::abs(number_near(family, first)), std::abs(number_near(family, second)),
                     number_near(family, lead - (first / 2)), number_near(family, -second / 2)});
      }
    }
  }
}

}  // namespace

// A rotation is made, and applied, for numbers of any sign and size.
BLAS_CASES(Unit_Blas_Numbers, "[special]", given_numbers) {
  if (family.about.form == Form::rotation) {
    applied_rotations(family);
  } else if (family.about.form == Form::modified_givens) {
    weighted_pairs(family);
  } else if (family.about.sizes == 0) {
    pairs(family);
  }
}

}  // namespace mathcts::blas
