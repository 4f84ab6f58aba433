#pragma once

#include "judge/contract.hpp"
#include "mathcts/observation.hpp"
#include "mathcts/result.hpp"

namespace mathcts {

/// Gives the verdict on what was seen. The result's target and time are the caller's to fill in.
Result judge(const Contract& contract, const AnyCase& c, const Observation& seen);

}  // namespace mathcts
