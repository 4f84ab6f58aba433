// Asks the Catch2 binary which cases its tests would run, and cuts them into entries.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "judge/profile.hpp"
#include "run/plan.hpp"

namespace mathcts {

struct Test {
  std::string name;
  std::vector<std::string> tags;  ///< The first is its area.
  std::vector<std::string> ids;
  bool given = false;               ///< The user named these cases.
  std::vector<std::string> only{};  ///< If not empty, the names of the targets that it is for.
  /// For each target that is to have only some of the ids, their positions.
  std::map<std::string, std::set<std::size_t>> positions{};

  /// A library's other kernels have tests of their own, as each could not afford all the rest.
  [[nodiscard]] bool is_for_other_kernels() const {
    return std::ranges::count(tags, "other-kernels") != 0;
  }
  [[nodiscard]] bool runs_on(const Target& target) const {
    return std::ranges::count(target.areas, tags.front()) != 0 &&
           (only.empty() || std::ranges::count(only, target.name) != 0) &&
           (given || is_for_other_kernels() == target.has_other_kernels());
  }
};

struct Selection {
  std::vector<Entry> entries;
  std::vector<std::string> notes;  ///< Of the budget, of samples, and of the user's idle entries.
};

/// The tests that the tags select, in order of name. Throws Error if there are none. Listing takes
/// seconds, so a test has ids only if a target has its area.
std::vector<Test> collect_tests(const Settings& settings, const std::vector<Target>& targets);

/// Every tag of every test.
std::vector<std::string> all_tags();

/// Each selected case once on each target that has its area. With `split`, a long test becomes
/// several entries, so that they can run side by side. The cuts depend on the cases alone.
/// A budget must know if each entry will start a process.
Selection make_entries(const std::vector<Test>& tests, const std::vector<Target>& targets,
                       const std::vector<Profile>& profiles, const Settings& settings, bool split,
                       bool process_per_entry);

}  // namespace mathcts
