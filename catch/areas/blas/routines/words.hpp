// The words that the declarations are written in.
#pragma once

#include "mathcts/blas/routine.hpp"

namespace mathcts::blas::declared {

using enum Option;
using enum Batching;
using enum Parameter::Access;
using enum Parameter::Kind;
using Holds = Parameter::Holds;

inline constexpr Size m = &Case::m;
inline constexpr Size n = &Case::n;
inline constexpr Size k = &Case::k;

inline std::vector<Type> real_types() { return {Type::f32, Type::f64}; }
inline std::vector<Type> complex_types() { return {Type::c32, Type::c64}; }
inline std::vector<Type> with_f16(std::vector<Type> types = {Type::f32, Type::f64, Type::c32,
                                                             Type::c64}) {
  types.insert(types.begin(), Type::f16);
  return types;
}

inline Shape column(const Case& c) { return {c.n, 1}; }
inline Shape row(const Case& c) { return {1, c.n}; }
inline Shape single(const Case& /*c*/) { return {}; }

inline ShapeOf fixed(std::int64_t length) {
  return [=](const Case& /*c*/) { return Shape{length}; };
}

/// `op` is the transpose that applies to it, if one does.
inline ShapeOf general(Size rows, Size columns, Op Case::* op = nullptr) {
  return [=](const Case& c) { return Shape{c.*rows, c.*columns, op == nullptr ? Op::n : c.*op}; };
}

/// op(A), where A itself is m by n.
inline Shape op_of_m_by_n(const Case& c) {
  return c.op_a == Op::n ? Shape{c.m, c.n} : Shape{c.n, c.m, c.op_a};
}

/// What op(A) multiplies, and what it gives.
inline Shape along_its_rows(const Case& c) { return {op_of_m_by_n(c).columns}; }
inline Shape along_its_columns(const Case& c) { return {op_of_m_by_n(c).rows}; }

inline Shape as_long_as_m(const Case& c) { return {c.m}; }

/// A square matrix, of which the triangle that uplo names is stored.
inline Shape half(const Case& c, std::int64_t size, Stored stored, Op op) {
  const bool transposed = (op != Op::n) != c.right;
  Shape shape{size, size, op, c.right, stored, c.upper == transposed, c.unit};
  if (stored == Stored::triangle) (shape.lower ? shape.band.above : shape.band.below) = 0;
  return shape;
}

/// A routine that takes a side has it on that side of a matrix of m by n.
inline std::int64_t order_of(const Case& c) {
  return c.about().takes(side) && !c.right ? c.m : c.n;
}
inline Shape beside_it(const Case& c) {
  return c.right ? Shape{c.n, c.m, Op::n, true} : Shape{c.m, c.n};
}

inline Shape symmetric(const Case& c) { return half(c, order_of(c), Stored::symmetric, Op::n); }
inline Shape hermitian(const Case& c) { return half(c, order_of(c), Stored::hermitian, Op::n); }
inline Shape triangular(const Case& c) { return half(c, order_of(c), Stored::triangle, c.op_a); }

/// One triangle of a general matrix.
inline Shape triangle(const Case& c) { return half(c, c.n, Stored::triangle, Op::n); }

inline ShapeOf banded(Shape (*whole)(const Case&)) {
  return [=](const Case& c) {
    Shape shape = whole(c);
    Band band{c.kl, c.about().takes(bands) ? c.ku : c.kl};
    if (shape.op != Op::n) std::swap(band.below, band.above);
    shape.band = {std::min(shape.band.below, band.below), std::min(shape.band.above, band.above)};
    shape.packing = Packing::band;
    return shape;
  };
}

inline ShapeOf packed(Shape (*whole)(const Case&)) {
  return [=](const Case& c) {
    Shape shape = whole(c);
    shape.packing = Packing::packed;
    return shape;
  };
}

inline Factor transposed(char operand) { return {operand, Op::t}; }
inline Factor adjoint(char operand) { return {operand, Op::c}; }

inline Term alpha_times(Factor left, Factor right = {}) {
  return {left, right, Term::Weight::alpha};
}
inline Term conjugate_alpha_times(Factor left, Factor right) {
  return {left, right, Term::Weight::conjugate_alpha};
}
inline Term times(Factor left, Factor right) { return {left, right, Term::Weight::one}; }

inline bool runs_backwards(const Case& c) { return c.storage[0].inc < 0; }
inline bool has_a_size_of_0(const Case& c) { return c.empty(); }

}  // namespace mathcts::blas::declared
