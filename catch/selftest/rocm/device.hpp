// Goes before each source that rocFFT generates, so that it compiles for the CPU.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "thread.hpp"

// All that it needs of math.h, which takes longer to compile than most kernels do.
extern "C" {
void sincos(double, double*, double*);
double sin(double), cos(double), sqrt(double), floor(double);
float sqrtf(float);
}

#define __global__
#define __device__
#define __host__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __align__(bytes) __attribute__((aligned(bytes)))
// A block's threads are fibers of one thread of the host.
#define __shared__ thread_local
#define __syncthreads stand_in_barrier
#define threadIdx stand_in_thread.thread
#define blockIdx stand_in_thread.block
#define blockDim stand_in_thread.block_size
#define gridDim stand_in_thread.grid_size

inline unsigned __umulhi(unsigned a, unsigned b) { return uint64_t{a} * b >> 32U; }

/// The arguments lie in one buffer, each at its own alignment.
template <class... Arguments>
void stand_in_unpack(void (*kernel)(Arguments...), const char* buffer) {
  size_t end = 0;
  const auto next = [&]<class T>(T*) {
    end = (end + alignof(T) - 1) / alignof(T) * alignof(T) + sizeof(T);
    return *reinterpret_cast<const T*>(buffer + end - sizeof(T));
  };
  // Braces, because they alone are evaluated in order.
  struct Call {
    Call(void (*function)(Arguments...), Arguments... all) { function(all...); }
  };
  Call{kernel, next(static_cast<Arguments*>(nullptr))...};
}
