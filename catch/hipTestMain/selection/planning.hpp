// Turns the options of a run into its plan. Nothing is written until that has succeeded.
#pragma once

#include <functional>
#include <vector>

#include "run/plan.hpp"
#include "selection/targets.hpp"
#include "selection/tests.hpp"

namespace mathcts {

struct Planning {
  std::string default_out;  ///< May be empty, for a run that keeps no files unless it is asked to.
  bool split = true;        ///< False where one process runs the cases one after another.
  bool open_selection = false;
  bool filter_picks_targets = true;
  bool every_kernel = true;  ///< As discover_targets takes it.
  std::function<std::vector<Test>(const Settings&, const std::vector<Target>&)> tests =
      collect_tests;
};

/// What the options select on this machine.
struct Choice {
  Settings settings;
  std::vector<Profile> profiles{};
  Discovery found{};
  std::vector<Test> tests{};
  Selection selection{};
};

/// The first half of `make_plan`. It takes no notice of --resume.
Choice choose_cases(const Given& given, const Planning& planning);

/// With --resume the plan is that of the run in the output folder, whose options stand in for any
/// that are not given. Throws Error if they, a device, a library or a profile have changed.
Plan make_plan(const Given& given, const Planning& planning);

}  // namespace mathcts
