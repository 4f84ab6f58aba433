// A run's entries as CTest sees them.
#pragma once

#include <string>
#include <vector>

#include "core/files.hpp"
#include "run/plan.hpp"

namespace mathcts {

using TestProperties = std::vector<std::pair<std::string, std::string>>;

/// A bracket argument, in which CMake interprets nothing.
std::string cmake_literal(const std::string& text);

/// CMake code that adds one test.
std::string ctest_test(const std::string& name, const std::vector<std::string>& command,
                       const TestProperties& properties);

/// CMake code that adds each of the plan's entries, with `shared` among its properties.
/// If any is on a GPU, this also writes the resource file that the code refers to.
std::string ctest_entries(const Plan& plan, const fs::path& resource_file,
                          const TestProperties& shared);

/// The same for the runners of each queue: as many as could run at once.
std::string ctest_runners(const Plan& plan, const fs::path& resource_file, int jobs);

}  // namespace mathcts
