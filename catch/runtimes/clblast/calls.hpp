#pragma once

#include "devices.hpp"
#include "mathcts/blas/backend.hpp"

namespace mathcts::opencl {

bool clblast_binds(std::string_view routine);

/// The name of its function for the case. Throws Unsupported if it has none.
std::string clblast_route(const blas::Case& c);

/// Enqueues the call through CLBlast's C++ API. There is a buffer for each operand.
blas::Reply call_clblast(const blas::Call& call, const std::array<Buffer, 3>& buffers,
                         cl_command_queue queue);

}  // namespace mathcts::opencl
