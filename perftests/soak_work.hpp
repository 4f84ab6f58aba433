// Which cases `mathcts soak` repeats, and where.
#pragma once

#include "selection/tests.hpp"

namespace mathcts::bench {

/// A test for each case. With no `named` ids they are the built-in ones that the tags select.
/// Throws Error if there are none.
std::vector<Test> soak_work(const Settings& settings, const std::vector<Target>& targets,
                            const std::vector<std::string>& named);

/// Its part of a device's time, beside that of other tests.
double soak_weight(const Entry& entry);

}  // namespace mathcts::bench
