// The rows of the built kernels, as routines that are compiled when they are first called.
#pragma once

#include "mathcts/math/case.hpp"
#include "routine.hpp"

namespace mathcts::rtc {

/// The options of each compilation that a form takes, in turn. The last one's code runs.
std::vector<std::vector<std::string>> compilations(math::Form form, const std::string& architecture,
                                                   bool headers);

routines::Routines compiled_routines(const std::string& area, const std::string& architecture);

}  // namespace mathcts::rtc
