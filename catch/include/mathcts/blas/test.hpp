// What the author of a BLAS test includes.
#pragma once

#include "mathcts/blas/families.hpp"
#include "mathcts/test.hpp"

namespace mathcts::blas {

inline Outcome run(const Case& c) { return run_id(to_id(c)); }

/// Registers `body` for each of the routines, in each of its types.
bool register_tests(const char* name, const char* tags, std::span<const Descriptor> (*which)(),
                    Catch::SourceLineInfo where, void (*body)(const Scope&)) noexcept;

/// The same for those of `catalogue`.
bool register_tests(const char* name, const char* tags, Catch::SourceLineInfo where,
                    void (*body)(const Scope&)) noexcept;

}  // namespace mathcts::blas

/// BLAS_TEST_CASE_FOR(routines, Unit_Blas_X, "[x]") gives Unit_Blas_X_gemm_c32, tagged
/// [blas][gemm][c32][x], and its siblings. The body sees its own `scope`.
#define BLAS_TEST_CASE_FOR(which, name, tags)                                             \
  static void name(const ::mathcts::blas::Scope&);                                        \
  [[maybe_unused]] static const bool name##_registered = ::mathcts::blas::register_tests( \
      #name, tags, ::mathcts::blas::which, {__FILE__, __LINE__}, &(name));                \
  static void name(const ::mathcts::blas::Scope& scope)

/// For the routines that Routine names, so that a new one cannot surprise the test.
#define BLAS_TEST_CASE(name, tags) BLAS_TEST_CASE_FOR(catalogue, name, tags)
