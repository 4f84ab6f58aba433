// Writes the calls that host_functions.hpp makes.
#pragma once

#include "host_common/host_functions.hpp"
#include "mathcts/repro.hpp"

namespace mathcts::host {

std::shared_ptr<const repro::Caller> math_caller(std::vector<std::string> libraries,
                                                 EntryPoint (*entry_point)(const math::Case&));

}  // namespace mathcts::host
