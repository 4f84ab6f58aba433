// How wrong one result of a complex function is.
#pragma once

#include <bit>
#include <cmath>
#include <complex>
#include <cstdint>
#include <string>

#include "complex/facts.hpp"
#include "complex/reference.hpp"
#include "mathcts/result.hpp"
#include "mathcts/symptom.hpp"

namespace mathcts::complex {

struct Trial {
  Input input{};
  Number got{};
  Truth truth{};
  bool confirmed = false;  ///< The truth is MPC's, and not the estimate's.

  /// What a normwise error is relative to, as a multiple of the result's size. It is 1 but for
  /// pow, and NaN where nothing specifies the result.
  double condition = 1;
};

inline std::array<std::uint64_t, 2> bits_of(Number z) {
  return std::bit_cast<std::array<std::uint64_t, 2>>(z);
}

/// The first three are measured, and the others are 0 or 1.
enum class Aspect { exact, normwise, component, overflow, special_value, zero_sign };
constexpr std::array<std::string_view, 6> names(Aspect /*tag*/) {
  return {"exact", "normwise", "component", "overflow", "special-value", "zero-sign"};
}

/// What Regions asks for.
class Scorer {
 public:
  using Trial = complex::Trial;
  using Fact = InputFact;
  using Scores = std::array<double, 6>;
  static constexpr Scores unscored{-1, -1, -1, 0, 0, 0};

  /// The case outlives the scorer.
  explicit Scorer(const Case& c);

  [[nodiscard]] std::array<double, 11> facts(const Trial& trial) const;
  [[nodiscard]] static Symptom symptom(const Trial& trial) {
    return symptom_of(trial.truth.rounded, trial.got);
  }
  [[nodiscard]] Scores score(const Trial& trial, std::uint64_t outside) const;
  [[nodiscard]] Truth exact(const Input& input) const { return exact_(input); }
  void confirm(Trial& trial) const { trial.truth = exact_(trial.input); }

  /// True only if no score of such a trial is above the record. It needs no root and no division.
  [[nodiscard]] bool is_within(const Input& input, Number got, const Truth& truth, double condition,
                               const Scores& record) const;

  [[nodiscard]] double condition_of(const Input& input) const;

  /// A trial with no truth yet.
  [[nodiscard]] Trial prepare(const Input& input, Number got) const {
    return {.input = input, .got = got, .condition = condition_of(input)};
  }

  [[nodiscard]] Number rounded(const Wide& value) const {
    return {format_.round(value.real()), format_.round(value.imag())};
  }

  /// The distance from the trial's truth that counts as 1 u.
  [[nodiscard]] long double unit_of(const Trial& trial) const;

  /// The distance of `other` from the trial's truth, in units of u.
  [[nodiscard]] long double normwise(const Trial& trial, Wide other) const;

  [[nodiscard]] Evidence show(const Trial& trial, const char* words = "") const;

 private:
  [[nodiscard]] Scores score_exact(const Trial& trial) const;
  [[nodiscard]] Scores score_finite(const Trial& trial) const;

  const Case& case_;
  const Function& function_;
  Format argument_format_;
  Format format_;
  Exact exact_;
  const Notes& notes_;
  bool by_exponent_ = notes_.scale == Scale::exponent;
  double min_ = static_cast<double>(format_.min);
  double epsilon_ = static_cast<double>(format_.epsilon);

  /// Sizes that are well inside the normal range, and sizes whose squares are.
  struct Sizes {
    double low;
    double high;
  };
  Sizes safe_{min_ / epsilon_, static_cast<double>(format_.max / 8)};
  Sizes roots_{std::sqrt(safe_.low), std::sqrt(safe_.high)};
};

}  // namespace mathcts::complex
