#include "mathcts/opencl/test.hpp"

#include <fmt/format.h>

namespace mathcts::ocl {

bool register_tests(const char* name, Topic topic, Catch::SourceLineInfo where,
                    void (*body)(const Scope&)) noexcept {
  for (const Precision precision : all_precisions) {
    if (!has_precision(topic, precision)) continue;
    register_test(fmt::format("{}_{}", name, name_of(precision)),
                  fmt::format("[opencl][{}][{}]", name_of(topic), name_of(precision)), where,
                  [=] { body({topic, precision, level()}); });
  }
  return true;
}

}  // namespace mathcts::ocl
