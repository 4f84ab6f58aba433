// The true results of the complex functions.
#pragma once

#include <complex>
#include <memory>

#include "complex/declaration.hpp"
#include "mathcts/format.hpp"

namespace mathcts::complex {

struct Truth {
  Wide value;      ///< Each part to 64 bits.
  Number rounded;  ///< Each part rounded to the result's format; correctly, for an exact function.
};

/// From MPC. It decides every verdict.
class Exact {
 public:
  Exact(const Function& function, const Format& result);
  ~Exact();
  Exact(const Exact&) = delete;
  Exact& operator=(const Exact&) = delete;

  Truth operator()(const Input& input) const;

 private:
  std::unique_ptr<Call> call_;
  void (*formula_)(Call&);
  bool single_;
};

}  // namespace mathcts::complex
