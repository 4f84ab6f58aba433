// What the BLAS tests build their cases with.
#pragma once

#include <set>

#include "mathcts/blas/routine.hpp"
#include "mathcts/blas/test.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::blas {

/// m, n and k. A routine on vectors takes the first for its n.
using Sizes = std::array<std::int64_t, 3>;

inline std::size_t place_of(Size size) { return size == &Case::m ? 0 : size == &Case::n ? 1 : 2; }

class Family {
 public:
  Family(const Scope& of, std::string_view name);

  /// A packed case with ordinary scalars, and the input that shows most about it.
  Case plain(Sizes sizes);

  /// The same with any order, transposes, side and triangle.
  Case varied(Sizes sizes);

  /// Leaves out a case that it has already, and one that the routine cannot have.
  void add(const Case& c);

  /// As add, with that input.
  void add(Case c, Input input, std::vector<std::int64_t> at = {});

  /// True for a share of the calls, which the level picks.
  bool sample(double smoke, double standard, double full = 1);

  /// A scalar of the scope's type. A real type drops the imaginary part.
  [[nodiscard]] Scalar scalar(double real, double imaginary = 0) const;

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
