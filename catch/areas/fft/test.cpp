#include "mathcts/fft/test.hpp"

#include <fmt/format.h>

namespace mathcts::fft {

bool register_tests(const char* name, const char* tags, Span span, Catch::SourceLineInfo where,
                    void (*body)(const Scope&)) noexcept {
  for (const Operation operation :
       {Operation::c2c, Operation::r2c, Operation::c2r, Operation::r2r}) {
    for (const Precision precision : all_precisions) {
      if ((operation == Operation::r2r) != (span == Span::r2r) ||
          (bytes_of(precision) == 2) != (span == Span::halves) ||
          (operation == Operation::c2c && span == Span::real)) {
        continue;
      }
      const std::string op(name_of(operation));
      const std::string type(name_of(precision));
      register_test(fmt::format("{}_{}_{}", name, op, type),
                    fmt::format("[fft][{}][{}]{}", op, type, tags), where,
                    [=] { body({operation, precision, level(), seed()}); });
    }
  }
  return true;
}

}  // namespace mathcts::fft
