// Drafts the known-failure entries that cover a run's faults, whatever the seed. docs/waive.md
// gives the rules.
#pragma once

#include <string>

#include "report/summary.hpp"

namespace mathcts {

/// A profile whose every reason is blank, or an empty text if no case failed.
std::string draft_waivers(const Summary& summary);

}  // namespace mathcts
