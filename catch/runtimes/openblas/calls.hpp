// The CBLAS interface with 32-bit integers, and the batched calls that several makers add to it.
#pragma once

#include "mathcts/blas/backend.hpp"

namespace mathcts::cblas {

bool has_binding(std::string_view routine);

// These are for a routine that has one.

/// True if reference BLAS has the routine in this type.
bool is_standard(const blas::Case& c);
std::string symbol_of(const blas::Case& c);

/// `function` is the address of that symbol.
void invoke(void* function, const blas::Call& call);

}  // namespace mathcts::cblas
