// The real functions. docs/math.md describes each set of inputs.
#include "mathcts/hash.hpp"
#include "mathcts/math/test.hpp"

namespace mathcts::math {
namespace {

bool exists(const Scope& scope) {
  const Precision narrowest = scope.function->narrowest;
  return bytes_of(scope.precision) > 2 || narrowest == Precision::bf16 ||
         narrowest == scope.precision;
}

Case case_of(const Scope& scope, Inputs inputs, int log2_count = 0) {
  return {std::string(scope.function->name), scope.precision, inputs, log2_count, {}};
}

bool has_fast_form(const Scope& scope) {
  return scope.precision == Precision::f32 && scope.function->has_fast_form;
}

}  // namespace

// A function is within its limit everywhere, and exact where C and IEEE 754 prescribe its value.
MATH_TEST_CASE(Unit_Math_Sampled, "[sampled]", sampled_cases) {
  for (const Case& c : sampled_cases(scope)) CHECK_THAT(run(c), Conforms());
}

std::vector<Case> sampled_cases(const Scope& scope) {
  if (!exists(scope)) return {};
  const bool approximated = scope.function->exactness == Exactness::approximate;
  const bool narrow = bytes_of(scope.precision) == 2;
  const int count = by_level(scope.level, 11, 19, exhaustive_cases(scope).empty() ? 24 : 19);
  std::vector<Case> plain{case_of(scope, Inputs::special), case_of(scope, Inputs::edges),
                          case_of(scope, Inputs::bits, count),
                          case_of(scope, Inputs::domain, count)};
  if (approximated) plain.push_back(case_of(scope, Inputs::search, count - 2));
  // There are fewer of these than a sample would have.
  if (narrow && scope.function->shape == Shape::unary && scope.level != Level::smoke) {
    plain = {case_of(scope, Inputs::exhaustive)};
  }

  std::vector<Case> cases = plain;
  for (Case c : plain) {
    c.fast = true;
    if (has_fast_form(scope) && is_drawn(c.inputs)) cases.push_back(c);
    if (approximated || narrow) continue;
    c.fast = false;
    if (is_drawn(c.inputs)) c.log2_count -= 5;
    for (const Rounding rounding : {Rounding::up, Rounding::down, Rounding::zero}) {
      c.rounding = rounding;
      cases.push_back(c);
    }
  }
  if (scope.precision == Precision::bf16) return cases;
  // Each width is a kernel to compile, so below the full level a hash picks one.
  const int chosen = Random(scope.seed, to_id(plain.front())).pick(vector_widths);
  for (const int width : vector_widths) {
    if (!by_level(scope.level, false, width == chosen, true)) continue;
    for (Case c : plain) {
      c.width = width;
      if (is_drawn(c.inputs)) c.log2_count -= 3;
      if (c.inputs != Inputs::search) cases.push_back(c);
    }
  }
  return cases;
}

// In a vector, one lane never affects another, even where it sends the function down its slow path.
MATH_TEST_CASE(Unit_Math_Lanes, "[lanes]", lane_cases) {
  for (const Case& c : lane_cases(scope)) CHECK_THAT(run(c), Conforms());
}

std::vector<Case> lane_cases(const Scope& scope) {
  if (bytes_of(scope.precision) == 2) return {};
  return {case_of(scope, Inputs::lanes)};
}

// The same holds for each of the 2^32 inputs of a unary f32 function.
MATH_TEST_CASE(Unit_Math_Exhaustive, "[exhaustive][exclusive]", exhaustive_cases) {
  for (const Case& c : exhaustive_cases(scope)) CHECK_THAT(run(c), Conforms());
}

std::vector<Case> exhaustive_cases(const Scope& scope) {
  std::vector<Case> cases{case_of(scope, Inputs::exhaustive)};
  if (scope.level != Level::full || !exists(scope) ||
      !can_exhaust(*scope.function, scope.precision) || !is_sweep(cases.front())) {
    return {};
  }
  if (has_fast_form(scope)) cases.emplace_back(case_of(scope, Inputs::exhaustive)).fast = true;
  return cases;
}

}  // namespace mathcts::math
