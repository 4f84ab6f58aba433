#include "report/merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

#include "report/environment.hpp"
#include "run/plan_json.hpp"
#include "run/run_folder.hpp"

namespace mathcts {
namespace {

/// The user's in their order, then all. Each machine may keep its copies in another place.
std::pair<std::vector<std::string>, std::multiset<std::string>> profile_digests(const Plan& plan) {
  std::pair<std::vector<std::string>, std::multiset<std::string>> digests;
  for (const std::string& file : plan.settings.profiles) {
    if (plan.profiles.contains(file)) digests.first.push_back(plan.profiles.at(file));
  }
  for (const auto& profile : plan.profiles) digests.second.insert(profile.second);
  return digests;
}

/// Shards are slices of one selection, on one build of the software.
std::string difference_in_targets(const Plan& first, const Plan& plan) {
  if (!std::ranges::equal(first.targets, plan.targets, {}, &Target::name, &Target::name))
    return "its targets";
  for (const Target& target : plan.targets) {
    const Target& other = first.target(target.name);
    if (target.description.version != other.description.version)
      return "the version of " + target.name;
    if (library_digests(target) != library_digests(other))
      return "the contents of the library of " + target.name;
  }
  return {};
}

void require_same_settings(const Plan& first, const Plan& plan, const fs::path& journal) {
  Settings settings = plan.settings;
  settings.shard = first.settings.shard;
  settings.loads = first.settings.loads;
  if (settings.profiles.size() == first.settings.profiles.size())
    settings.profiles = first.settings.profiles;
  // Whole runs may each have had their own targets.
  if (settings.shards == 1) {
    settings.targets = first.settings.targets;
    settings.expect = first.settings.expect;
    settings.budget_cores = first.settings.budget_cores;
  }
  std::vector<std::string> differences = differing_options(first.settings, settings);
  if (differences.empty() && profile_digests(plan) != profile_digests(first)) {
    differences.emplace_back("the contents of a profile");
  }
  if (plan.suite != first.suite) differences.emplace_back("the version of mathcts");
  if (settings.shards > 1) differences.push_back(difference_in_targets(first, plan));
  std::erase(differences, "");
  if (!differences.empty()) {
    throw Error(fmt::format("cannot merge {}: it differs from the first run in {}",
                            journal.string(), fmt::join(differences, ", ")));
  }
}

}  // namespace

void require_mergeable(const std::vector<fs::path>& journals) {
  std::optional<Plan> first;
  std::map<std::string, fs::path> parts;
  for (const fs::path& journal : journals) {
    for (const Plan& plan : read_plans(journal)) {
      if (!first) first = plan;
      require_same_settings(*first, plan, journal);
      const std::string part = plan.settings.shards > 1
                                   ? fmt::format("shard {}", plan.settings.shard)
                                   : "run " + plan.run;
      if (const auto [earlier, fresh] = parts.emplace(part, journal); !fresh) {
        throw Error(fmt::format("cannot merge {}: {} has {} too", journal.string(),
                                earlier->second.string(), part));
      }
    }
  }
}

void merge_journals(const std::vector<fs::path>& journals, const fs::path& out) {
  const fs::path draft = out / ".merged.jsonl";
  write_file(draft, [&journals](std::ostream& stream) {
    for (const fs::path& journal : journals) copy_whole_lines(journal, stream);
    stream << event_line({Event::Kind::merged, 0, ""});
  });
  replace_journal(out, draft);
}

}  // namespace mathcts
