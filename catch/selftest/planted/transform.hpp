// A right transform, from the system's FFTW, for the planted libraries to spoil.
#pragma once

#include <fftw3.h>

#include <cstddef>
#include <string_view>
#include <vector>

#include "mathcts/fft/problem.hpp"

namespace planted {

using mathcts::fft::Operation;

struct Transform {
  Operation operation = Operation::c2c;
  bool single = false;
  int sign = FFTW_FORWARD;
  std::vector<fftw_iodim64> dims;
  fftw_iodim64 batch{1, 0, 0};

  [[nodiscard]] std::ptrdiff_t size() const;

  /// The real numbers in one element.
  [[nodiscard]] std::ptrdiff_t in_width() const { return operation == Operation::r2c ? 1 : 2; }
  [[nodiscard]] std::ptrdiff_t out_width() const { return operation == Operation::c2r ? 1 : 2; }

  /// The place of each real number of a side, in packed order.
  [[nodiscard]] std::vector<std::ptrdiff_t> in_places() const;
  [[nodiscard]] std::vector<std::ptrdiff_t> out_places() const;

  void run(void* in, void* out) const;
};

/// True if the fault is in the comma-separated list in the variable PLANTED.
bool is_planted(std::string_view fault);

/// Leaves this process's number in the folder PLANTED_CENSUS, if that is set.
void join_census();

}  // namespace planted
