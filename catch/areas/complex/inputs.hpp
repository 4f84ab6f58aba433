// The inputs of the complex cases. They depend only on the seed, the function and the precision.
#pragma once

#include <vector>

#include "complex/declaration.hpp"
#include "mathcts/format.hpp"
#include "mathcts/hash.hpp"

namespace mathcts::complex {

class InputMaker {
 public:
  /// The case outlives the maker.
  InputMaker(const Case& c, std::uint64_t seed);

  /// The whole of a set that is not drawn at random.
  [[nodiscard]] std::vector<Input> listed() const;

  /// The next input of a set that is.
  Input draw();

 private:
  [[nodiscard]] std::vector<Input> combinations(std::vector<double> values) const;
  [[nodiscard]] std::vector<Input> hard_divisions() const;

  /// Of either sign, with an exponent in this range.
  double scattered(int low, int high);
  Number rounded(std::complex<long double> z) const;
  Number moderate();
  Input cancelling();
  Input at_the_brink();
  Number by_a_cut();

  const Case& case_;
  const Function& function_;
  Format format_;
  Random random_;
  bool takes_exponent_ = declaration_of(case_.function).notes.scale == Scale::exponent;
};

}  // namespace mathcts::complex
