// Says a problem in the terms of each of FFTW's planners.
#pragma once

#include "api.hpp"
#include "mathcts/fft/backend.hpp"

namespace mathcts::fftw {

/// The pointers that a planner or a new-array call takes: two, or three or four for split data.
using Arrays = std::vector<void*>;
Arrays arrays_of(const fft::Problem& problem, fft::Data in, fft::Data out);

/// What a guru planner's strides are multiplied by. The split ones count in real numbers, on an
/// interleaved side too.
int stride_unit(const fft::Problem& problem, fft::Side side);

/// Its value as an fftw_r2r_kind.
int code_of(fft::Kind kind);

bool can_express(Planner planner, const fft::Problem& problem);

/// Gives the library's plan, which is null if it refuses.
void* call_planner(Planner planner, const Routine& routine, const fft::Problem& problem,
                   const Arrays& arrays, unsigned flags);

/// The advanced planner with one argument of the caller's choice, valid or not.
void* call_many(const Routine& routine, const fft::Problem& problem, int rank, const Arrays& arrays,
                unsigned flags);

void call_execute(const Routine& routine, void* plan, const Arrays& arrays);

}  // namespace mathcts::fftw
