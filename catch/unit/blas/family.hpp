// What the BLAS tests build their cases with.
#pragma once

#include <set>

#include "mathcts/blas/routine.hpp"
#include "mathcts/blas/test.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::blas {

/// m, n and k. A routine with one size takes the first for its n.
using Sizes = std::array<std::int64_t, 3>;

inline std::size_t place_of(Size size) { return size == &Case::m ? 0 : size == &Case::n ? 1 : 2; }

/// The real numbers in all of a case's operands.
double numbers_in(const Case& c);

/// Where an element of the case's holder lies for `at`: the first that is stored from that place
/// on, going round.
std::int64_t stored_place(const Case& c, std::int64_t from);

class Family {
 public:
  Family(const Scope& of, std::string_view name);

  /// A packed case with ordinary scalars, and the input that shows most about it.
  Case plain(Sizes sizes);

  /// The same with any order, transposes, side and triangle.
  Case varied(Sizes sizes);

  /// Each order, with each transpose of each matrix, and each side, triangle and diagonal.
  Cases every_variant(Sizes sizes);

  /// A varied one by columns, which every runtime has, with exact inputs. It is judged in linear
  /// time.
  Case large(Sizes sizes);

  /// Gives each operand an offset, a padded leading dimension, an increment and a gap, by chance.
  void scatter(Case& c);

  /// Each from `least` to `most`.
  Sizes any_sizes(std::int64_t least, std::int64_t most);

  /// Leaves out a case that it has already, and one that the routine cannot have. A scalar that
  /// must be real loses its imaginary part.
  void add(Case c);

  /// As add, with that input.
  void add(Case c, Input input, std::vector<std::int64_t> at = {});

  /// True for a share of the calls, which the level picks.
  bool sample(double smoke, double standard, double full = 1);

  /// A scalar of the scope's type. A real type drops the imaginary part.
  [[nodiscard]] Scalar scalar(double real, double imaginary = 0) const;

  /// The scalars that may have code of their own, but for 0, and one that has none.
  [[nodiscard]] std::vector<Scalar> telling_scalars() const;

  [[nodiscard]] bool batched() const { return about.batching != Batching::none; }
  [[nodiscard]] bool banded() const {
    return about.takes(Option::band) || about.takes(Option::bands);
  }

  Scope scope;
  const Descriptor& about;
  Random random;
  Cases cases;

 private:
  std::set<std::string> ids_;
};

}  // namespace mathcts::blas

/// A test, for each routine in each of its types. Its body adds cases to `family`, and each must
/// conform. `function`, of families.hpp, gives those cases.
#define BLAS_CASES(name, tags, function)                                  \
  static void add_##function(Family& family);                             \
  Cases function(const Scope& scope) {                                    \
    Family family(scope, #function);                                      \
    add_##function(family);                                               \
    return std::move(family.cases);                                       \
  }                                                                       \
  BLAS_TEST_CASE_FOR(routines, name, tags) {                              \
    for (const Case& c : function(scope)) CHECK_THAT(run(c), Conforms()); \
  }                                                                       \
  static void add_##function(Family& family)
