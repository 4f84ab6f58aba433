// Locks that every run of mathcts on this machine shares.
#pragma once

#include <string>

#include "core/files.hpp"

namespace mathcts {

/// Empty where there can be no such file. The work then goes on without, as it would have to.
Descriptor lock_file(const std::string& name);

/// `kind` is flock's. False only if another process still holds it after so many seconds.
bool lock(const Descriptor& file, int kind, double seconds);

}  // namespace mathcts
