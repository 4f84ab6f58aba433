// A row of the tables in kernels/, as statements in the vendor's own words.
#pragma once

#include "mathcts/element_caller.hpp"

namespace mathcts::gpu {

/// For gpu_common/kernel: the "body" that does element i, and a condition for each header and
/// helper that it needs. Throws Unsupported if there is no row of that name.
repro::Values row_values(const std::string& name, const repro::Mapping& mapping,
                         const repro::Program& program);

}  // namespace mathcts::gpu
