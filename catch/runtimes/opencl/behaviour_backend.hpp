#pragma once

#include "devices.hpp"

namespace mathcts::opencl {

/// "OpenCL 3.0 ..." gives 30.
int version_number(const std::string& words);

std::unique_ptr<Backend> open_behaviour(const std::string& device);

}  // namespace mathcts::opencl
