// What the shared kernels need to know of CUDA C++.
#pragma once

#include <cuda_runtime.h>

using NativeStream = cudaStream_t;

// The sides that have sinpi, cospi, rsqrt and erfinv, and those that have 16-bit arithmetic.
#define EXTRAS BOTH
#if CUDART_VERSION >= 12020
#define HALVES BOTH
#else
#define HALVES DEVICE
#endif
