// The parts of a reproducer that are the same for every runtime.
#pragma once

#include "mathcts/lapack/caller.hpp"

namespace mathcts::lapack {

/// Statements that define matrices, and their names.
struct Definitions {
  std::string text{};
  std::vector<std::string> names{};
};

/// Of what the routine is given, and of those of `spectrum`, `solution` and `norm_of_a` that `used`
/// has. Where there are several problems, `index` says which.
Definitions write_inputs(const Case& c, const repro::Fault& fault, const repro::Values& used,
                         const repro::Program& program);

/// For one matrix of the batch. Throws Unsupported if the case has no such check.
std::string write_checks(const Case& c, const repro::Fault& fault, bool factored,
                         repro::Program& program);

/// The number that follows these words in the place of the fault, or 1.
std::int64_t number_after(std::string_view words, const repro::Fault& fault);

}  // namespace mathcts::lapack
