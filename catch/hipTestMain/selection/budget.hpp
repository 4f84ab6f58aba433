// Picks the cases of a run that has a --budget. docs/running.md gives the rules.
#pragma once

#include <string>
#include <vector>

#include "selection/sampling.hpp"
#include "selection/sharding.hpp"
#include "selection/workload.hpp"

namespace mathcts {

/// Notes the cases that the target's profiles call unsupported, since those tell nothing.
void mark_ruled_out(const std::vector<AnyCase>& cases, const Contract& contract,
                    TestSample& sample);

/// Drops from `samples`, which has a row for each target, the cases that do not fit. The choice
/// depends on the ids, the targets, the seed and the pace, and on no clock. Gives the note that
/// says what share was kept.
std::string fit_budget(const std::vector<Test>& tests,
                       const std::vector<std::vector<Price>>& prices,
                       const std::vector<Target>& targets, const Settings& settings, Pace pace,
                       std::vector<std::vector<TestSample>>& samples);

/// As --budget takes it: "90s", "10m".
std::string budget_text(double seconds);

/// "about 4 minutes".
std::string rough_duration(double seconds);

}  // namespace mathcts
