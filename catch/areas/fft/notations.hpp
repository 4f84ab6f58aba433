// Other projects' ways to write a case. Each parser throws Error, with the cause, on bad text.
#pragma once

#include <string_view>

#include "mathcts/fft/case.hpp"

namespace mathcts::fft {

/// A token of rocFFT's tests, such as complex_forward_len_64_single_op_batch_1.
Case parse_rocfft_token(std::string_view token);

/// A problem of FFTW's bench, such as ib256 or r4*2:5:3. It is in f64, as bench is by default.
Case parse_fftw_problem(std::string_view text);

}  // namespace mathcts::fft
