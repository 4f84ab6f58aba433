// What the shared kernels need to know of HIP.
#pragma once

#include <hip/hip_runtime.h>

#if __has_include("hrcp_log.hpp")
#include "hrcp_log.hpp"
#endif

using NativeStream = hipStream_t;

// HIP documents sinpi, cospi, rsqrt, erfinv and 16-bit arithmetic for the device only.
#define EXTRAS DEVICE
#define HALVES DEVICE
