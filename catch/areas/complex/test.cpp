#include "mathcts/complex/test.hpp"

#include <fmt/format.h>

namespace mathcts::complex {

bool register_tests(const char* name, const char* tags, Catch::SourceLineInfo where,
                    std::vector<Case> (*cases)(const Scope&), void (*body)(const Scope&)) noexcept {
  for (const Function& row : catalogue()) {
    for (const Precision precision : {Precision::f32, Precision::f64}) {
      if (cases({&row, precision, Level::full}).empty()) continue;
      register_test(fmt::format("{}_{}_{}", name, row.name, name_of(precision)),
                    fmt::format("[complex][{}][{}]{}", row.name, name_of(precision), tags), where,
                    [=, function = &row] { body({function, precision, level()}); });
    }
  }
  return true;
}

}  // namespace mathcts::complex
