// --rerun-failed: the cases that failed an earlier run, and those that it never came to.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "mathcts/errors.hpp"
#include "selection/tests.hpp"

namespace mathcts {

/// The earlier run was whole, and nothing failed.
class NothingToRerun : public Error {
 public:
  using Error::Error;
};

/// Gives the body's exit status, or says why there was nothing to do and gives 0.
int unless_nothing_to_rerun(const std::function<int()>& body);

class Rerun {
 public:
  /// Reads the run that the options name. Throws Error if it is no run of tests.
  explicit Rerun(const Given& given);

  /// The earlier run's options stand in for those that were not given.
  [[nodiscard]] const Settings& settings() const { return settings_; }

  /// Each target gets its own cases. One that the earlier run lacked gets those of all targets.
  [[nodiscard]] std::vector<Test> tests(const std::vector<Target>& targets) const;

  [[nodiscard]] const std::string& note() const { return note_; }

 private:
  Settings settings_;
  std::vector<Test> tests_;
  std::set<std::string> strangers_;  ///< Names in `settings_.targets`.
  std::string note_;
};

}  // namespace mathcts
