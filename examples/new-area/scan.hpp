// What the area, its tests and its adapters share: the case, and the interface of a runtime.
#pragma once

#include <cstdint>
#include <mathcts/adapter.hpp>
#include <mathcts/precision.hpp>
#include <string>

namespace scan {

/// Replaces each of n numbers with the sum of those up to it.
struct Case {
  mathcts::Precision precision;
  std::int64_t n;
};

inline std::string to_id(const Case& c) {
  return "scan/sum/" + std::string(name_of(c.precision)) + "/" + std::to_string(c.n);
}

class Backend : public mathcts::Backend {
 public:
  virtual void sum(const Case& c, mathcts::Pointer data) = 0;
};

}  // namespace scan
