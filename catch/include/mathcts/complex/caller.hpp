// What an adapter implements to have reproducers of the area complex.
#pragma once

#include "mathcts/complex/case.hpp"
#include "mathcts/element_caller.hpp"

namespace mathcts::complex {

/// Numbers travel as Parts<float> or Parts<double>, which have the members `re` and `im`. For the
/// set `layout` the result is the type's size and alignment. For the set `host` the adapter also
/// defines `evaluate_on_host`.
class Caller : public repro::ElementCaller<Case> {
 public:
  /// For the set `arguments`: the "call", on x, y and z, the "type" that it takes, and "other",
  /// a complex type that it does not. It includes their header.
  virtual repro::Values spell(const Case& /*c*/, repro::Program& /*program*/) const {
    throw Unsupported("the language converts the arguments of this type's functions");
  }
};

}  // namespace mathcts::complex
