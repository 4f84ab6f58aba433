#include "selection/resuming.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/text.hpp"
#include "report/record.hpp"
#include "run/plan_json.hpp"
#include "run/run_folder.hpp"
#include "run/variables.hpp"

namespace mathcts {
namespace {

[[noreturn]] void refuse(std::string_view why) {
  throw Error(fmt::format("cannot resume: {}", why));
}

using Digests = std::map<std::string, std::string>;

void require_same_files(std::string_view what, const Digests& earlier, const Digests& now) {
  for (const auto& [file, digest] : earlier) {
    const auto found = now.find(file);
    if (found == now.end()) refuse(fmt::format("the {} {} is no longer in use", what, file));
    if (found->second != digest) refuse(fmt::format("the {} {} has changed", what, file));
  }
  for (const auto& file : now) {
    if (!earlier.contains(file.first)) refuse(fmt::format("the {} {} is new", what, file.first));
  }
}

/// The journal has the first attempt's variables, and every replay sets those. Devices and
/// libraries are compared in themselves, so the variables that find them may differ.
void require_same_variables(Digests earlier, Digests now) {
  for (const Digests* side : {&earlier, &now}) {
    for (const auto& entry : Digests(*side)) {
      const std::string& name = entry.first;
      if (!chooses_devices(name) && name != "LD_LIBRARY_PATH" &&
          earlier[name] != printable(now[name]))
        refuse(fmt::format("{} was '{}', and is now '{}'", name, earlier[name], now[name]));
    }
  }
}

std::string identity(const Device& device) {
  std::vector<std::string> parts{device.name, device.uuid, device.pci, device.driver};
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string target_names(const Plan& plan) {
  std::vector<std::string> names;
  names.reserve(plan.targets.size());
  for (const Target& target : plan.targets) names.push_back(target.name);
  return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

Plan resumable_plan(const std::string& folder) {
  if (folder.empty()) refuse("no output folder was given");
  const fs::path journal = fs::path(folder) / journal_name;
  if (!fs::exists(journal)) refuse(fmt::format("there is no run in {}", folder));
  Record record = read_record(journal);
  if (record.merged) refuse(fmt::format("{} holds merged runs; resume the part itself", folder));
  if (!record.damage.empty()) refuse(record.damage.front());
  return std::move(record.runs.front().plan);
}

void require_same_options(const Plan& earlier, const Settings& now) {
  std::vector<std::string> names = differing_options(earlier.settings, now);
  if (names.empty() && earlier.settings.rerun_failed != now.rerun_failed)
    names.emplace_back("--rerun-failed");
  if (!names.empty()) {
    refuse(fmt::format("{} differs from what the run began with", fmt::join(names, ", ")));
  }
}

void require_same_conditions(const Plan& earlier, const Plan& now) {
  if (earlier.suite != now.suite) {
    refuse(fmt::format("the run began with mathcts {}, and this is {}", earlier.suite, now.suite));
  }
  require_same_variables(earlier.environment, now.environment);
  require_same_files("profile", earlier.profiles, now.profiles);
  if (target_names(earlier) != target_names(now)) {
    refuse(fmt::format("the targets were {}, and are now {}", target_names(earlier),
                       target_names(now)));
  }
  for (const Target& was : earlier.targets) {
    const Target& is = now.target(was.name);
    if (identity(was.description.device) != identity(is.description.device)) {
      refuse(fmt::format("the device of {} was {}, and is now {}", was.name,
                         identity(was.description.device), identity(is.description.device)));
    }
    require_same_files("library", was.files, is.files);
  }
  const auto same = [](const Entry& a, const Entry& b) {
    return a.name == b.name && a.digest == b.digest;
  };
  if (!std::ranges::equal(earlier.entries, now.entries, same)) {
    refuse("the run has other cases, or was begun by another command");
  }
}

}  // namespace mathcts
