// How much of this machine a case may use.
#pragma once

namespace mathcts {

/// Honours the affinity mask and the control group's quota.
int usable_cores();

/// Throws TooLarge if the machine could never give so much, and Busy if it cannot now.
void require_host_memory(double bytes);

}  // namespace mathcts
