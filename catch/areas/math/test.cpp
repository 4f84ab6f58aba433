#include "mathcts/math/test.hpp"

#include <fmt/format.h>

namespace mathcts::math {

bool register_tests(const char* name, const char* tags, Catch::SourceLineInfo where,
                    std::vector<Case> (*cases)(const Scope&), void (*body)(const Scope&)) noexcept {
  for (const Function& function : catalogue()) {
    for (const Precision precision : all_precisions) {
      if (cases({&function, precision, Level::full}).empty()) continue;
      register_test(fmt::format("{}_{}_{}", name, function.name, name_of(precision)),
                    fmt::format("[math][{}][{}]{}", function.family(), name_of(precision), tags),
                    where, [=, row = &function] { body({row, precision, level(), seed()}); });
    }
  }
  return true;
}

}  // namespace mathcts::math
