// The calls of complex_call.hpp, as text for a reproducer.
#pragma once

#include "mathcts/complex/caller.hpp"

namespace mathcts::routines {

/// The call on x, y and z of a class like std::complex in that namespace, whose name is C.
/// Throws Unsupported if it has none.
std::string class_call(const complex::Case& c, const std::string& space);

/// Statements that set out[i] from in0[i] and the others, by that call on that type.
std::string complex_statements(const complex::Case& c, const repro::Mapping& mapping,
                               const std::string& type, const std::string& call);

}  // namespace mathcts::routines
