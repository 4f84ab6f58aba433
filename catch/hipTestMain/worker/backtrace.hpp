#pragma once

#include "core/phase.hpp"

namespace mathcts {

/// From now on, a crash, a call of exit or the parent's `backtrace_signal` leaves its stack in
/// `backtrace`. The process then ends as it would have. Call it on the main thread, before any
/// vendor's code is loaded, so that a library's own handlers take the place of these.
void record_backtraces(Backtrace& backtrace);

}  // namespace mathcts
