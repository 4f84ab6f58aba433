// What the adapters of cuFFT and hipFFT share with their reproducers. It needs no vendor's header.
#pragma once

#include "mathcts/fft/case.hpp"
#include "mathcts/fft/embedding.hpp"

namespace mathcts::cufft {

/// The ways to ask for a plan.
enum class Planner { fixed_rank, many, many64, xt };

/// `variety` is a PlanRequest's.
inline Planner choose_planner(const fft::Problem& problem, fft::Lifecycle life,
                              std::uint64_t variety) {
  std::vector planners{Planner::many64, Planner::xt};
  // The other planners make the handle themselves, so nothing can be set on it first.
  const bool prepared = life == fft::Lifecycle::work_area ||
                        problem.callbacks != fft::Callbacks::none || problem.scale != 1;
  if (fft::within_int(problem) && !prepared) {
    planners.push_back(Planner::many);
    if (fft::is_packed(problem) && problem.batch == 1) planners.push_back(Planner::fixed_rank);
  }
  return bytes_of(problem.precision) == 2 ? Planner::xt : planners[variety % planners.size()];
}

inline std::size_t type_number(const fft::Problem& problem) {
  return (problem.precision == Precision::f32 ? 0 : 3) +
         static_cast<std::size_t>(problem.operation);
}

inline std::string_view type_name(const fft::Problem& problem) {
  return std::array{"C2C", "R2C", "C2R", "Z2Z", "D2Z", "Z2D"}.at(type_number(problem));
}

/// By number, because each toolkit's header lacks some of the names.
inline constexpr std::array<std::string_view, 21> status_words{"SUCCESS",
                                                               "INVALID_PLAN",
                                                               "ALLOC_FAILED",
                                                               "INVALID_TYPE",
                                                               "INVALID_VALUE",
                                                               "INTERNAL_ERROR",
                                                               "EXEC_FAILED",
                                                               "SETUP_FAILED",
                                                               "INVALID_SIZE",
                                                               "UNALIGNED_DATA",
                                                               "INCOMPLETE_PARAMETER_LIST",
                                                               "INVALID_DEVICE",
                                                               "PARSE_ERROR",
                                                               "NO_WORKSPACE",
                                                               "NOT_IMPLEMENTED",
                                                               "LICENSE_ERROR",
                                                               "NOT_SUPPORTED",
                                                               "MISSING_DEPENDENCY",
                                                               "NVRTC_FAILURE",
                                                               "NVJITLINK_FAILURE",
                                                               "NVSHMEM_FAILURE"};

}  // namespace mathcts::cufft
