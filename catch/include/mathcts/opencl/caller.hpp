// What an adapter implements to have reproducers of the area opencl, which writes its calls itself.
#pragma once

#include "mathcts/opencl/backend.hpp"
#include "mathcts/repro.hpp"

namespace mathcts::ocl {

class Caller : public repro::Caller {
 public:
  /// Only the version and the profile. The program asks the device for the rest.
  [[nodiscard]] virtual Claims claims() const = 0;
};

}  // namespace mathcts::ocl
