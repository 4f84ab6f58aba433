// The three files that `mathcts repro` writes.
#pragma once

#include <optional>
#include <string>

#include "mathcts/repro.hpp"
#include "shrink.hpp"

namespace mathcts {

struct Reproducer {
  const Plan& plan;
  const Target& target;
  Failure failure;
  std::string promise{};  ///< What was broken, and who promised it.
  std::string source{};
  repro::Toolchain toolchain{};

  /// "fftw 3.3.10 on NVIDIA H100".
  [[nodiscard]] std::string subject() const;
};

/// Has a worker write it. Throws Unsupported if the area or the adapter declines.
Reproducer make_reproducer(const Plan& plan, const Target& target, const Contract& contract,
                           const Failure& failure);

std::string run_script(const Reproducer& reproducer);

/// In Markdown. `first` is the id that the user gave, and `output` is what run.sh printed, if it
/// ran.
std::string tracker_report(const Reproducer& reproducer, const std::string& first,
                           const std::string& output);

}  // namespace mathcts
