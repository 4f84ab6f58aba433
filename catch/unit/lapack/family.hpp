// What the tests of solvers build their cases with.
#pragma once

#include <set>

#include "mathcts/hash.hpp"
#include "mathcts/lapack/case.hpp"
#include "mathcts/test.hpp"

namespace mathcts::lapack {

/// The cases of one test, which have one routine and one type.
class Family {
 public:
  Family(const Descriptor& routine, Type of, std::string_view name);

  /// Of this order, with options by chance. A routine that takes two sizes gets any shape whose
  /// longer side is this.
  Case any(std::int64_t order);

  /// The same with these sizes. A routine that takes one size has the smaller.
  Case shaped(std::int64_t m, std::int64_t n);

  /// With the routine's usual job, which gives the vectors that can be judged for any matrix.
  static Case with_vectors(Case c);

  /// The same case with each job, triangle, transpose and side.
  [[nodiscard]] std::vector<Case> every_option(const Case& c) const;

  /// True if it finds eigenvalues or singular values, which takes ten times the work.
  [[nodiscard]] bool iterates() const { return !about.jobs.empty(); }
  [[nodiscard]] bool has_batched_form() const;

  /// Runs it, unless it has already or it is no case.
  void offer(const Case& c);

  /// Now and then it runs the 64-bit form as well, and the batched one.
  void offer_in_any_form(Case c);

  const Descriptor& about;
  Type type;
  Random random;

 private:
  std::set<std::string> ids_;
};

/// How many of something to try.
inline int count(int smoke, int standard, int full) {
  return by_level(level(), smoke, standard, full);
}

bool register_tests(const char* name, const char* tags, Catch::SourceLineInfo where,
                    void (*body)(Family&)) noexcept;

}  // namespace mathcts::lapack

/// A test for each routine and type, such as Unit_Lapack_X_heevd_c64. Its body offers cases to
/// `family`.
#define LAPACK_TEST_CASE(name, tags)                              \
  static void name(Family& family);                               \
  [[maybe_unused]] static const bool name##_registered =          \
      register_tests(#name, tags, {__FILE__, __LINE__}, &(name)); \
  static void name(Family& family)
