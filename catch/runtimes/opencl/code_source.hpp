// The conversions and the operations on bit patterns, in OpenCL C.
#pragma once

#include "array_kernel.hpp"
#include "mathcts/convert/case.hpp"
#include "mathcts/intrinsic/case.hpp"

namespace mathcts::opencl {

/// Does work-item i's part, from in0, in1 and in2 to `out`. Empty if the language cannot.
std::string statement(const convert::Case& c, const Dialect& dialect);
std::string statement(const intrinsic::Case& c, const Dialect& dialect);

std::string code_options(const Dialect& dialect);

/// Every case that has the same type of argument and the same width, but for its inputs.
std::vector<convert::Case> siblings(const convert::Case& c);
std::vector<intrinsic::Case> siblings(const intrinsic::Case& c);

}  // namespace mathcts::opencl
