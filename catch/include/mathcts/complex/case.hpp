// One complex function on one set of inputs, as a plain value. docs/complex.md describes the id.
#pragma once

#include <array>
#include <complex>
#include <string>
#include <string_view>

#include "mathcts/precision.hpp"

namespace mathcts::complex {

/// Which of a runtime's complex types: its C one, such as _Complex or hipComplex, or its C++ class.
enum class Type { c, cxx };
constexpr std::array<std::string_view, 2> names(Type /*tag*/) { return {"c", "cxx"}; }

enum class Inputs {
  grid,
  special,
  hard,
  bits,
  domain,
  cancel,
  brink,
  cuts,
  host,
  by_value,
  layout,
  arguments,
  at
};
constexpr std::array<std::string_view, 13> names(Inputs /*tag*/) {
  return {"grid", "special", "hard",     "bits",   "domain",    "cancel", "brink",
          "cuts", "host",    "by-value", "layout", "arguments", "at"};
}

constexpr bool is_drawn(Inputs inputs) { return inputs >= Inputs::bits && inputs <= Inputs::host; }

/// Numbers of either precision travel as doubles. Two real arguments travel as one of these, and a
/// real result has an imaginary part of 0.
using Number = std::complex<double>;

/// The arguments of one call. Those that the function does not take are 0.
using Input = std::array<Number, 3>;

struct Case {
  std::string function;
  Precision precision = Precision::f32;  ///< Of the arguments.
  Type type = Type::c;
  Inputs inputs = Inputs::grid;
  int log2_count = 0;  ///< For the sets that are drawn at random.
  Input at{};
};

/// The parts of the first arguments, with commas between them.
std::string hex_of(const Input& input, std::size_t arity);

std::string to_id(const Case& c);

/// Throws Error, with the cause, on a bad id.
Case parse_id(std::string_view id);

}  // namespace mathcts::complex
