// What an adapter implements to have reproducers of the area intrinsic.
#pragma once

#include "mathcts/element_caller.hpp"
#include "mathcts/intrinsic/case.hpp"

namespace mathcts::intrinsic {

/// Each code travels in an unsigned integer of the type's bytes().
using Caller = repro::ElementCaller<Case>;

}  // namespace mathcts::intrinsic
