#include "mathcts/blas/test.hpp"

#include <fmt/format.h>

namespace mathcts::blas {

bool register_tests(const char* name, const char* tags, std::span<const Descriptor> (*which)(),
                    Catch::SourceLineInfo where, void (*body)(const Scope&)) noexcept {
  for (const Descriptor& row : which()) {
    for (const Type type : all_types) {
      if (!row.has(type)) continue;
      register_test(fmt::format("{}_{}_{}", name, name_of(row.routine), name_of(type)),
                    fmt::format("[blas][{}][{}]{}", name_of(row.routine), name_of(type), tags),
                    where, [=] { body({row.routine, type, level(), seed()}); });
    }
  }
  return true;
}

bool register_tests(const char* name, const char* tags, Catch::SourceLineInfo where,
                    void (*body)(const Scope&)) noexcept {
  return register_tests(name, tags, catalogue, where, body);
}

}  // namespace mathcts::blas
