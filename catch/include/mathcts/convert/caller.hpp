// What an adapter implements to have reproducers of the area convert.
#pragma once

#include "mathcts/convert/case.hpp"
#include "mathcts/element_caller.hpp"

namespace mathcts::convert {

/// Each code travels in an unsigned integer of its format's bytes().
using Caller = repro::ElementCaller<Case>;

}  // namespace mathcts::convert
