// What the tests of matrix products build their cases with.
#pragma once

#include <set>

#include "mathcts/hash.hpp"
#include "mathcts/matmul/case.hpp"
#include "mathcts/test.hpp"

namespace mathcts::matmul {

struct Sizes {
  std::int64_t m;
  std::int64_t n;
  std::int64_t k;
};

/// The cases of one test, whose A has one format.
class Family {
 public:
  Family(Type of, std::string_view name);

  /// The formats that some library has with this A. The first is the most used.
  [[nodiscard]] std::vector<Types> all_types() const;

  /// With any of those formats and any transposes, in place. Every line is aligned as the fastest
  /// kernels need it: by padding, or where libraries insist, by a larger size.
  Case aligned(Sizes sizes);
  Case aligned(Sizes sizes, const Types& types);

  /// The same with no padding, and so with exactly these sizes if the format allows.
  Case packed(Sizes sizes);

  /// Pads each leading dimension to the next multiple of 16 bytes.
  static void align(Case& c);

  /// Gives it small whole scalars, a C of its own and a batch, by chance.
  void vary(Case& c);

  /// One less than a multiple of some kernel's tile, that multiple, or one more.
  std::int64_t off_tile(std::int64_t most);
  Sizes off_tiles(std::int64_t most) { return {off_tile(most), off_tile(most), off_tile(most)}; }

  /// How many of something to try. Formats that only a few devices have get fewer.
  [[nodiscard]] int count(int smoke, int standard, int full) const;

  /// Runs it, unless it has already or it is no case.
  void offer(const Case& c);

  Type type;
  Random random;

 private:
  std::set<std::string> ids_;
};

bool register_tests(const char* name, const char* tags, Catch::SourceLineInfo where,
                    void (*body)(Family&)) noexcept;

}  // namespace mathcts::matmul

/// A test for each format of A, such as Unit_Matmul_X_bf16. Its body offers cases to `family`.
#define MATMUL_TEST_CASE(name, tags)                              \
  static void name(Family& family);                               \
  [[maybe_unused]] static const bool name##_registered =          \
      register_tests(#name, tags, {__FILE__, __LINE__}, &(name)); \
  static void name(Family& family)
