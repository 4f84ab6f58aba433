// How a BLAS routine is declared: what it takes, and what it means. Its ids, its placement in
// memory, its cases and its checks all follow from that. catch/areas/blas/routines has a file for
// each.
#pragma once

#include <functional>
#include <string_view>
#include <variant>
#include <vector>

#include "mathcts/blas/case.hpp"

namespace mathcts::blas {

using Size = std::int64_t Case::*;

/// Which elements of a matrix are stored. A routine must neither read nor write the others.
enum class Stored {
  all,
  triangle,            ///< The others are 0.
  symmetric_triangle,  ///< The others mirror it.
};

/// An operand as the mathematics has it, such as op(A), and how it comes from what is stored.
struct Shape {
  std::int64_t rows = 1;
  std::int64_t columns = 1;
  Op op = Op::n;
  bool flipped = false;  ///< The whole equation is transposed, as it is for a matrix on the right.
  Stored stored = Stored::all;
  bool lower = false;
  bool unit = false;  ///< The diagonal is 1, and is not stored.
};

struct Parameter {
  enum class Access { input, output, updated };
  enum class Kind { matrix, vector, result };

  char name;
  Access access;  ///< With a beta of 0, what is updated is not read either.
  Kind kind;
  std::function<Shape(const Case&)> shape;
};

// The meanings. All but the first say what becomes of the last operand.

/// Each operand of `from` is copied to the one in its place in `to`.
struct Move {
  std::string_view from;
  std::string_view to;
};

/// alpha times the first operand times `by`, plus beta times its own old value.
struct Product {
  char by = 0;  ///< Left out, it is the number 1.
  bool transposed = false;
  bool adds = false;           ///< It takes no beta, and acts as if that were 1.
  bool reads_at_zero = false;  ///< It reads its inputs even when alpha is 0.
};

/// The X for which the first operand times X is alpha times its old value.
struct Solve {};

/// The sum of the magnitudes of the first operand's parts.
struct SumOfMagnitudes {};

/// The Euclidean norm of the first operand.
struct Norm {};

/// The index of the first operand's first element of the largest magnitude, or of the least.
struct Search {
  bool largest;
};

/// In the order of Form.
using Meaning = std::variant<Move, Product, SumOfMagnitudes, Norm, Search, Solve>;

struct Declaration {
  std::string_view name;
  std::vector<Type> types{all_types.begin(), all_types.end()};
  std::vector<Size> sizes;
  std::vector<Option> options{};
  bool conjugates = true;  ///< In a complex type, a transpose may be a conjugate one.
  Batching batching = Batching::none;
  std::vector<Parameter> operands;
  Meaning meaning;
  /// Where reference BLAS returns at once, and so leaves its output alone or gives 0.
  bool (*does_nothing)(const Case&) = [](const Case&) { return false; };
  /// Why a call is no case, where only this routine has such a rule. Null if it is one.
  const char* (*flaw)(const Case&) = [](const Case&) -> const char* { return nullptr; };
};

/// Null if the case's routine has another kind of meaning.
template <class Kind>
const Kind* meaning_of(const Case& c) {
  return std::get_if<Kind>(&c.about().declared->meaning);
}

/// The words that the declarations are written in.
namespace declared {

using enum Option;
using enum Parameter::Access;
using enum Parameter::Kind;

inline constexpr Size m = &Case::m;
inline constexpr Size n = &Case::n;
inline constexpr Size k = &Case::k;

inline Shape column(const Case& c) { return {c.n, 1}; }
inline Shape row(const Case& c) { return {1, c.n}; }
inline Shape single(const Case& /*c*/) { return {}; }

/// `op` is the transpose that applies to it, if one does.
inline auto general(Size rows, Size columns, Op Case::* op = nullptr) {
  return [=](const Case& c) { return Shape{c.*rows, c.*columns, op == nullptr ? Op::n : c.*op}; };
}

/// The triangle that uplo names.
inline auto symmetric(Size size) {
  return [=](const Case& c) {
    return Shape{.rows = c.*size,
                 .columns = c.*size,
                 .stored = Stored::symmetric_triangle,
                 .lower = !c.upper};
  };
}

inline bool runs_backwards(const Case& c) { return c.storage[0].inc < 0; }

inline Declaration batched(Declaration one, std::string_view name, Batching batching) {
  one.name = name;
  one.batching = batching;
  return one;
}

}  // namespace declared
}  // namespace mathcts::blas
