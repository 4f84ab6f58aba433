// Plain ctest: the entries are found when it starts, and two fixtures open and close the run.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>

#include "closing.hpp"
#include "commands.hpp"
#include "core/installation.hpp"
#include "core/registrations.hpp"
#include "core/text.hpp"
#include "ctest_script.hpp"
#include "run/plan_json.hpp"
#include "selection/planning.hpp"
#include "selection/rerun.hpp"

namespace mathcts {
namespace {

/// Every start of ctest leaves a plan, even one that only lists the tests.
void remove_old_plans(const fs::path& folder) {
  const auto cutoff = fs::file_time_type::clock::now() - std::chrono::hours(24 * 7);
  std::error_code ignored;
  for (const auto& file : fs::directory_iterator(folder, ignored)) {
    if (file.last_write_time(ignored) < cutoff) fs::remove(file, ignored);
  }
}

/// A test that only says why there are no others, and that any filter by these labels will meet.
std::string stand_in_test(const std::string& name, const std::string& cause,
                          std::vector<std::string> labels, bool fails = true) {
  try {
    std::ranges::copy(all_tags(), std::back_inserter(labels));
  } catch (const Error&) {
    for (const auto make : registrations().areas) labels.emplace_back(make().name);
  }
  return ctest_test(
      name,
      {program_path("mathcts"), fails ? "--internal-fail" : "--internal-say", one_line(cause)},
      {{"LABELS", fmt::format("{}", fmt::join(labels, ";"))}});
}

std::vector<std::string> every_runtime_label(const Given& given) {
  std::vector<std::string> labels;
  std::error_code ignored;
  for (const auto& file : fs::directory_iterator(module_folder(), ignored)) {
    if (file.path().extension() == ".json")
      labels.push_back("runtime:" + file.path().stem().string());
  }
  if (const auto loads = given.find("load"); loads != given.end()) {
    for (const std::string& load : loads->second) {
      labels.push_back("runtime:" + one_line(load.substr(0, load.find('='))));
    }
  }
  return labels;
}

std::string discover(const fs::path& folder, const Given& given) {
  const Plan plan =
      make_plan(given, {.default_out = folder / "mathcts-results", .open_selection = true});
  const fs::path plans = folder / "Testing" / "mathcts";
  make_folder(plans);
  remove_old_plans(plans);
  const fs::path plan_file = plans / (plan.attempt + ".plan.cbor");
  save_plan(plan_file, plan);

  const std::string self = program_path("mathcts");
  std::string code =
      ctest_test("mathcts:open", {self, "--internal-open", plan_file},
                 {{"FIXTURES_SETUP", "mathcts"}}) +
      ctest_entries(plan, plans / (plan.attempt + ".resources.json"),
                    {{"FIXTURES_REQUIRED", "mathcts"}}) +
      ctest_test("mathcts:close", {self, "--internal-close", plan.settings.out, plan.attempt},
                 {{"FIXTURES_CLEANUP", "mathcts"}});
  for (const Absence& absence : plan.absent) {
    if (!absence.broken) continue;
    code += stand_in_test(absence.runtime + ":discovery",
                          absence.runtime + " is broken: " + absence.why,
                          {"runtime:" + absence.runtime});
  }
  return code;
}

}  // namespace

int ctest_discover(const std::string& folder) {
  const Given given = with_environment({});
  std::string code;
  try {
    code = discover(fs::absolute(folder).lexically_normal(), given);
  } catch (const NothingToRerun& nothing) {
    code = stand_in_test("mathcts:nothing-to-rerun", nothing.what(), every_runtime_label(given),
                         false);
  } catch (const std::exception& error) {
    code = stand_in_test("mathcts:discovery", error.what(), every_runtime_label(given));
  }
  fmt::print("{}", code);
  return 0;
}

int ctest_open(const std::string& plan_file) {
  const Plan plan = load_plan(plan_file);
  open_run(plan);
  fmt::print("The run's journal is in {}\n", plan.settings.out);
  return 0;
}

int ctest_close(const std::string& out, const std::string& attempt) {
  return close_run(RunFolder::join(out, attempt), true, stdout);
}

}  // namespace mathcts
