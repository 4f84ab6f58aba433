// The worst error in each stretch of the first argument's range. It is for plots, and no verdict
// depends on it.
#pragma once

#include <map>

#include "math/scorer.hpp"
#include "mathcts/result.hpp"

namespace mathcts::math {

class Bands {
 public:
  /// The case outlives this. Only scalar cases that span the whole range are followed.
  explicit Bands(const Case& c);

  void take(std::span<const Trial> trials);

  /// Each error is confirmed by MPFR.
  void report(Survey& survey) const;

 private:
  [[nodiscard]] double error_of(const Trial& trial, const Truth& truth) const;

  const Case& case_;
  Format format_;
  const Notes& notes_;
  bool followed_;
  std::map<int, std::pair<double, Trial>> worst_;
};

}  // namespace mathcts::math
