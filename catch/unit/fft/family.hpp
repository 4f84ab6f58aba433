// What the FFT tests build their cases with.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "mathcts/fft/test.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::fft {

inline constexpr std::array both_placements{Placement::out_of_place, Placement::in_place};

class Family {
 public:
  explicit Family(const Scope& scope) : scope_(scope) {}

  /// A packed problem of the scope's operation and precision.
  [[nodiscard]] Problem problem(Extents lengths, std::int64_t batch = 1,
                                Placement placement = Placement::out_of_place) const;

  /// As `problem`, with the placement chosen by hash.
  [[nodiscard]] Problem placed(const Extents& lengths, std::int64_t batch = 1) const;

  /// Adds the case in each direction that its operation has. A repeat is ignored.
  /// With a share below 1, a hash of the seed and the id decides whether each one stays.
  void add(Case c, double share = 1);
  void add(const Problem& problem, double share = 1) { add(Case{problem}, share); }

  /// Below `full`, in just one direction, which a hash picks.
  void add_either_way(Case c);

  /// Random numbers that depend on the seed, the scope and the key, and on nothing drawn before.
  [[nodiscard]] Random random(std::string_view key, std::int64_t number = 0) const;

  template <class T>
  [[nodiscard]] T by_level(T smoke, T standard, T full) const {
    return mathcts::by_level(scope_.level, smoke, standard, full);
  }

  [[nodiscard]] Cases cases() const { return cases_; }

 private:
  Scope scope_;
  Cases cases_;
  std::set<std::string> ids_;
};

/// How the axes of one side nest in memory. Axis 0 is the batch, and the transform's follow.
struct Nesting {
  std::vector<std::size_t>
      order;                 ///< Fastest first. Empty means row-major, with the batch slowest.
  std::int64_t stride = 1;   ///< Of the fastest axis.
  std::int64_t padding = 0;  ///< Unused steps at the end of each axis.
  std::int64_t slack = 0;    ///< Unused elements between the steps of the slowest axis.
};

/// The problem with these nestings. In place `out` is ignored and the sides are made to coincide,
/// for which a real transform must have its last axis fastest.
Problem nested(Problem problem, const Nesting& in, const Nesting& out);

/// A problem of these lengths, with its placement and layout chosen by hash.
Problem varied(const Family& family, const Extents& lengths, std::int64_t batch,
               std::string_view key);

/// The problem with the offsets that make its buffers end on a boundary of 256 bytes, and so at a
/// page.
Problem ending_on_a_boundary(Problem problem);

/// One or two shapes from each class of algorithm: trivial, a single kernel, prime, several
/// passes, and each rank. None has more elements than `largest`.
std::vector<Extents> size_classes(std::int64_t largest);

}  // namespace mathcts::fft

/// A test, for each operation and precision of the span. Its body adds cases to `family`, and each
/// must conform. `function`, of families.hpp, gives those cases.
#define FFT_CASES(span, name, tags, function)                             \
  static void add_##function(Family& family, const Scope& scope);         \
  Cases function(const Scope& scope) {                                    \
    Family family(scope);                                                 \
    add_##function(family, scope);                                        \
    return family.cases();                                                \
  }                                                                       \
  FFT_TEST_CASE_FOR(span, name, tags) {                                   \
    for (const Case& c : function(scope)) CHECK_THAT(run(c), Conforms()); \
  }                                                                       \
  static void add_##function(Family& family, [[maybe_unused]] const Scope& scope)
