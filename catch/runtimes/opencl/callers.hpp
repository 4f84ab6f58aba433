// Writes this adapter's calls for a reproducer.
#pragma once

#include "mathcts/repro.hpp"

namespace mathcts::opencl {

std::shared_ptr<const repro::Caller> caller_for(std::string_view area, const Description& about);

}  // namespace mathcts::opencl
