// A side of a problem as the library's tensors describe it. It needs none of the library's headers.
#pragma once

#include "mathcts/fft/backend.hpp"

namespace mathcts::acl {

/// The batch, then the transform's axes.
inline std::vector<fft::Axis> axes_of(const fft::Problem& problem, fft::Side side) {
  std::vector<fft::Axis> axes = batch_axes(problem, side);
  for (std::size_t i = 0; i < problem.lengths.size(); ++i)
    axes.push_back({problem.lengths[i], problem.layout(side).strides[i]});
  return axes;
}

/// Which of those each dimension of the tensor is, fastest first. An interleaved batch is dimension
/// 0.
inline std::vector<std::size_t> dimensions_of(const fft::Problem& problem) {
  if (problem.lengths.size() == 2) return {2, 1, 0};
  return problem.in.strides[0] > problem.in.distance && problem.batch > 1
             ? std::vector<std::size_t>{0, 1}
             : std::vector<std::size_t>{1, 0};
}

/// The dimension that a transform of rank 1 runs along.
inline unsigned line_axis(const fft::Problem& problem) {
  return dimensions_of(problem)[0] == 0 ? 1U : 0U;
}

struct Tensor {
  Tensor(const fft::Problem& problem, fft::Side side) : channels(is_real(problem, side) ? 1 : 2) {
    const std::vector<fft::Axis> axes = axes_of(problem, side);
    for (const std::size_t axis : dimensions_of(problem)) {
      counts.push_back(axes[axis].count);
      steps.push_back(axes[axis].step * channels * bytes_of(problem.precision));
    }
  }

  [[nodiscard]] std::size_t bytes() const { return counts.back() * steps.back(); }

  std::size_t channels;
  std::vector<std::size_t> counts;
  std::vector<std::size_t> steps;  ///< In bytes.
};

/// The problems whose input and whose output make the invalid pair of tensors.
inline std::pair<fft::Problem, fft::Problem> misdescribed(const fft::Problem& problem,
                                                          fft::Misuse misuse) {
  using enum fft::Misuse;
  fft::Problem in = packed(with_bad_size(problem, misuse));
  fft::Problem out = in;
  if (misuse == other_shape) out.lengths.back() /= 2;
  if (misuse == both_real) in.operation = out.operation = fft::Operation::r2r;
  return {in, out};
}

}  // namespace mathcts::acl
