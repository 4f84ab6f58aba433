// Finds the targets on this machine. Each runtime is asked in a worker of its own.
#pragma once

#include <vector>

#include "run/plan.hpp"

namespace mathcts {

struct Discovery {
  std::vector<Target> targets;
  std::vector<Absence> absent;
};

/// Those that the settings name, or all if they name none. Throws Error if a name is unknown, or
/// if a target that was named or loaded is not there. Without `every_kernel`, a library's other
/// kernels are targets only by their own names.
Discovery discover_targets(const Settings& settings, bool every_kernel = true);

}  // namespace mathcts
