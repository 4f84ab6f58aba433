#pragma once

#include "devices.hpp"
#include "mathcts/blas/backend.hpp"

namespace mathcts::opencl {

bool clblast_binds(std::string_view routine);

/// Enqueues the call through CLBlast's C++ API. There is a buffer for each operand.
blas::Reply call_clblast(const blas::Call& call, const std::array<Buffer, 3>& buffers,
                         cl_command_queue queue);

}  // namespace mathcts::opencl
