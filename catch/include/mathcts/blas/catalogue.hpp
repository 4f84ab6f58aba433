// The BLAS routines and their types. routine.hpp says how one is declared.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "mathcts/precision.hpp"

namespace mathcts::blas {

enum class Type { f16, f32, f64, c32, c64 };

constexpr std::array<std::string_view, 5> names(Type /*tag*/) {
  return {"f16", "f32", "f64", "c32", "c64"};
}

inline constexpr std::array all_types{Type::f16, Type::f32, Type::f64, Type::c32, Type::c64};

constexpr bool is_complex(Type type) { return type >= Type::c32; }

/// The real numbers in one element.
constexpr int width_of(Type type) { return is_complex(type) ? 2 : 1; }

constexpr Precision precision_of(Type type) {
  if (type == Type::f16) return Precision::f16;
  return type == Type::f32 || type == Type::c32 ? Precision::f32 : Precision::f64;
}

/// Those of release 1. A later routine has a value past these, and is known by its name.
enum class Routine {
  swap,
  scal,
  copy,
  axpy,
  dot,
  dotu,
  dotc,
  nrm2,
  asum,
  iamax,
  iamin,
  gemv,
  gemm,
  trsm,
  axpy_batched,
  gemm_batched,
  gemm_strided,
};

constexpr std::array<std::string_view, 17> names(Routine /*tag*/) {
  return {"swap", "scal", "copy",         "axpy",         "dot",         "dotu",
          "dotc", "nrm2", "asum",         "iamax",        "iamin",       "gemv",
          "gemm", "trsm", "axpy-batched", "gemm-batched", "gemm-strided"};
}

/// What a routine computes, and so how it is judged.
enum class Form { move, product, sum, norm, index, solve, rotation, givens, modified_givens };

enum class Batching { none, listed, strided };

/// What a routine takes besides its sizes and operands. `bands` is kl and ku, and `band` is the k
/// of a band that has only one triangle stored.
enum class Option { order, side, uplo, trans_a, trans_b, diag, bands, band, alpha, beta };

struct Declaration;

/// A summary of a routine's declaration.
struct Descriptor {
  Routine routine;
  Form form;
  /// A letter for each: a, b and c are matrices, x and y vectors, and r is a result. The routines
  /// that make a rotation have their own.
  std::string_view operands;
  std::string_view written;
  int sizes;    ///< How many of m, n and k it takes. A routine on vectors has only n.
  int scalars;  ///< 1 for alpha, 2 for alpha and beta.
  Batching batching = Batching::none;
  const Declaration* declared = nullptr;

  [[nodiscard]] bool writes(std::size_t operand) const {
    return written.find(operands.at(operand)) != std::string_view::npos;
  }
  [[nodiscard]] bool is_matrix(std::size_t operand) const;
  [[nodiscard]] bool is_vector(std::size_t operand) const;
  [[nodiscard]] bool is_result(std::size_t operand) const;
  /// True if it has a vector and no matrix, as most of level 1 does.
  [[nodiscard]] bool on_vectors() const { return is_vector(0) && !takes(Option::order); }
  /// 1 to 3, as BLAS numbers them.
  [[nodiscard]] int level() const;
  /// True if it makes one real number or index of one vector.
  [[nodiscard]] bool reduces() const {
    return form == Form::sum || form == Form::norm || form == Form::index;
  }
  [[nodiscard]] bool takes(Option option) const;
  /// True of an alpha or a beta that has no imaginary part in any type.
  [[nodiscard]] bool is_real(Option scalar) const;
  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] bool has(Type type) const;
};

/// Every routine.
std::span<const Descriptor> routines();
/// The first of those, which Routine names.
std::span<const Descriptor> catalogue();

const Descriptor& descriptor(Routine routine);
/// Throws Error if there is none of that name.
Routine routine_named(std::string_view name);

}  // namespace mathcts::blas

template <>
constexpr std::string_view mathcts::name_of(blas::Routine value) {
  const auto index = static_cast<std::size_t>(value);
  return index < names(value).size() ? names(value).at(index) : descriptor(value).name();
}
