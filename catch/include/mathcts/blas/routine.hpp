// How a BLAS routine is declared: what it takes, and what it means. Its ids, its placement in
// memory, its cases and its checks all follow from that. catch/areas/blas/routines has a file for
// each.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "mathcts/blas/shape.hpp"

namespace mathcts::blas {

using Size = std::int64_t Case::*;
using ShapeOf = std::function<Shape(const Case&)>;

struct Parameter {
  enum class Access { input, output, updated };
  /// `numbers` lie side by side, and are those of Case::of.
  enum class Kind { matrix, vector, result, numbers };
  /// What a result is made of.
  enum class Holds { elements, real, index, f64 };

  char name;
  Access access;  ///< With a beta of 0, what is updated is not read either.
  Kind kind;
  ShapeOf shape;
  Holds holds = Holds::elements;
};

// The meanings. Unless one says otherwise, it is about what becomes of the last operand.

/// Each operand of `from` is copied to the one in its place in `to`.
struct Move {
  std::string_view from;
  std::string_view to;
};

/// An operand by its letter, or with 0 the number 1.
struct Factor {
  constexpr Factor(char letter = 0, Op done = Op::n) : operand(letter), op(done) {}

  char operand;
  Op op;
};

struct Term {
  enum class Weight { alpha, conjugate_alpha, one };

  Factor left;
  Factor right;
  Weight weight;
};

/// The sum of the terms, plus beta times its own old value.
struct Product {
  std::vector<Term> terms;
  bool adds = false;           ///< It takes no beta, and acts as if that were 1.
  bool reads_at_zero = false;  ///< It reads its inputs even when alpha is 0.
  bool in_f64 = false;         ///< It multiplies and sums in f64, whatever the type is.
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

/// A real matrix of 2 by 2, row by row.
using Turn = std::array<double, 4>;

/// Each pair of the first two operands' elements is multiplied by a matrix.
struct Rotation {
  Turn (*matrix)(const Case&);
};

/// It makes the rotation that takes the pair (a, b) to (r, 0).
struct Givens {};

/// The same with no square root: the pair has weights, which take up the rotation's scale.
struct ModifiedGivens {};

/// The matrix that rotm's five parameters stand for. Nothing if their flag is not -2, -1, 0 or 1.
std::optional<Turn> modified_rotation(std::span<const double> parameters);

/// In the order of Form.
using Meaning = std::variant<Move, Product, SumOfMagnitudes, Norm, Search, Solve, Rotation, Givens,
                             ModifiedGivens>;

struct Declaration {
  std::string_view name;
  std::vector<Type> types{Type::f32, Type::f64, Type::c32, Type::c64};
  std::vector<Size> sizes{};
  std::vector<Option> options{};
  std::vector<Option> real_scalars{};
  std::optional<Op> complex_lacks{};  ///< A transpose that it does not take in a complex type.
  std::vector<Batching> batched{};    ///< NAME-batched is listed, and NAME-strided is strided.
  std::vector<Parameter> operands;
  Meaning meaning;
  /// Where reference BLAS returns at once, and so leaves its output alone or gives 0.
  bool (*does_nothing)(const Case&) = [](const Case&) { return false; };
};

/// Null if the case's routine has another kind of meaning.
template <class Kind>
const Kind* meaning_of(const Case& c) {
  return std::get_if<Kind>(&c.about().declared->meaning);
}

inline Shape shape_of(const Case& c, std::size_t operand) {
  return c.about().declared->operands.at(operand).shape(c);
}

/// How many elements of a vector, or rows or columns of a matrix, lie one increment or one leading
/// dimension apart.
std::int64_t lines_of(const Case& c, std::size_t operand);

/// False of a vector, and of a packed matrix.
bool has_leading_dimension(const Case& c, std::size_t operand);

/// Those in the operand's lines, over all batches.
double used_elements(const Case& c, std::size_t operand);

}  // namespace mathcts::blas
