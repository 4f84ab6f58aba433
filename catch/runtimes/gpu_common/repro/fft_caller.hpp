// What the reproducers of cuFFT, hipFFT and rocFFT share.
#pragma once

#include "mathcts/fft/caller.hpp"

namespace mathcts::gpu {

/// The call's values and these: "own_stream", and "execute", the members of a Plan that run the
/// statements `launch`. With HIP, "callbacks" is their source.
inline repro::Values fft_values(const fft::Call& call, const std::string& launch,
                                repro::Program& program) {
  repro::Values values = call.values;
  values["launch"] = launch;
  values["own_stream"] =
      repro::when(call.c.life == fft::Lifecycle::streams || call.c.life == fft::Lifecycle::graph);
  values["execute"] = program.text("gpu_common/fft_execute", values);
  if (program.values.contains("hip") && call.c.problem.callbacks != fft::Callbacks::none) {
    values["offset"] = "size_t";
    values["callbacks"] = program.text("gpu_common/fft_callbacks", values);
    program.toolchain.flags.emplace_back("-fgpu-rdc");
  }
  return values;
}

}  // namespace mathcts::gpu
