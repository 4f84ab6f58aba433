// One BLAS call, as a plain value. docs/blas.md describes its id.
#pragma once

#include <array>
#include <complex>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "mathcts/blas/catalogue.hpp"
#include "mathcts/edge.hpp"

namespace mathcts::blas {

using Scalar = std::complex<double>;

/// What is done to a matrix first: nothing, transposing, or transposing and conjugating.
enum class Op { n, t, c };

constexpr std::array<std::string_view, 3> names(Op /*tag*/) { return {"n", "t", "c"}; }

enum class Input {
  integers,       ///< So small that every partial sum is representable.
  random,         ///< With every bit of the significand in use.
  sparse,         ///< The first operand is random in a few places, and zero in the rest.
  permutation_a,  ///< Each row of A picks one random number out of the other operand.
  permutation_b,  ///< Each column of B picks one out of A.
  stale,          ///< NaN and infinity, wherever an alpha or a beta of 0 says not to look.
  nan,            ///< Random, with one NaN.
  inf,
  zeros,
  ascending,
  descending,
  close,      ///< The extreme element is one step from all the others.
  imaginary,  ///< Neither the real part nor the modulus would pick the extreme element.
};

constexpr std::array<std::string_view, 13> names(Input /*tag*/) {
  return {"integers", "random", "sparse",    "permutation-a", "permutation-b", "stale",    "nan",
          "inf",      "zeros",  "ascending", "descending",    "close",         "imaginary"};
}

/// A bad argument. Those from small_ld on concern one operand, the culprit.
enum class Misuse { none, negative_size, zero_size, bad_op, small_ld, zero_inc, short_buffer };

constexpr std::array<std::string_view, 7> names(Misuse /*tag*/) {
  return {"none", "negative-size", "zero-size", "bad-op", "small-ld", "zero-inc", "short-buffer"};
}

/// How one operand lies in its buffer, in elements.
struct Storage {
  std::int64_t inc = 1;  ///< Of a vector.
  std::int64_t pad = 0;  ///< What a matrix's leading dimension has beyond the least.
  std::int64_t offset = 0;
  std::int64_t gap = 0;  ///< What lies between batches, beyond the least.
  bool shared = false;   ///< A stride of 0: every batch has the same one.

  bool operator==(const Storage&) const = default;
};

struct Case {
  Routine routine = Routine::axpy;
  Type type = Type::f32;
  std::int64_t m = 1;  ///< As BLAS names them. A vector's length is n.
  std::int64_t n = 1;
  std::int64_t k = 1;
  std::int64_t batch = 1;
  bool row_major = false;
  Op op_a = Op::n;
  Op op_b = Op::n;
  bool right = false;  ///< These three are the side, the triangle and the diagonal.
  bool upper = false;
  bool unit = false;
  Scalar alpha = 1;
  Scalar beta = 0;
  bool each = false;               ///< Each batch has scalars of its own.
  std::array<Storage, 3> storage;  ///< In the order of the descriptor's operands.
  Input input = Input::integers;
  std::vector<std::int64_t> at;  ///< Where the extreme elements, the NaN or the infinity are.
  int scale = 0;                 ///< The input is multiplied by 2 to this power.
  Misuse misuse = Misuse::none;
  std::size_t culprit = 0;

  std::int64_t kl = 0;  ///< The diagonals of a band below the main one, or its k.
  std::int64_t ku = 0;
  std::vector<double> of{};  ///< The numbers that make a rotation, or that one is made from.
  char in = 0;  ///< The operand that `at` and `scale` are about, if it is not the usual one.
  bool spread = false;  ///< Rows and columns are scaled against each other, over the whole range.
  Edge edge = Edge::none;
  bool int64 = false;  ///< It goes through an interface with 64-bit integers.
  int threads = 0;     ///< The library's own. With 0 it has as many as it likes.
  int callers = 1;     ///< Threads that make the call at once, each on operands of its own.
  int streams = 1;     ///< The same for the streams of one thread.

  [[nodiscard]] const Descriptor& about() const { return descriptor(routine); }
  [[nodiscard]] Scalar alpha_of(std::int64_t index) const;
  [[nodiscard]] Scalar beta_of(std::int64_t index) const;

  /// The position of the operand that `at` and `scale` are about.
  [[nodiscard]] std::size_t holder() const;

  /// True if a size or the batch count is 0.
  [[nodiscard]] bool empty() const { return m == 0 || n == 0 || k == 0 || batch == 0; }

  bool operator==(const Case&) const = default;
};

/// The scales at which the inputs and the result are all normal numbers.
std::pair<int, int> scale_range(const Case& c);

/// Why it is no case that the suite can judge. Empty if it is one.
std::string flaw(const Case& c);

std::string to_id(const Case& c);

/// Throws Error if the id is malformed.
Case parse_id(std::string_view id);

}  // namespace mathcts::blas
