#include "selection/planning.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <random>
#include <set>

#include "core/installation.hpp"
#include "judge/contract.hpp"
#include "run/journal_line.hpp"
#include "selection/resuming.hpp"
#include "selection/targets.hpp"

namespace mathcts {
namespace {

constexpr std::array device_variables{
    "CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES",
    "GPU_DEVICE_ORDINAL",   "OCL_ICD_FILENAMES", "OCL_ICD_VENDORS"};

std::string unique_token() {
  std::random_device device;
  return fmt::format("{:08x}{:08x}", device(), device());
}

RuleNote note_of(const Rule& rule) {
  std::string says = fmt::format("{}", fmt::join(rule.checks, ", "));
  if (!rule.answers.empty()) says = fmt::format("{}", fmt::join(rule.answers, " or "));
  if (rule.max)
    says += fmt::format(" up to {}{}{}", *rule.max, rule.unit.empty() ? "" : " ", rule.unit);
  if (rule.per_abs_x > 0) says += fmt::format(" plus floor({} |x|)", rule.per_abs_x);
  if (rule.or_absolute > 0) says += fmt::format(" or {} absolute", rule.or_absolute);
  if (rule.kind == RuleKind::sample)
    says = fmt::format("{} of the {} cases", rule.share, name_of(rule.level));
  if (rule.kind == RuleKind::permit) says += fmt::format(" is a {}", name_of(rule.outcome));
  if (!rule.cases.empty()) says += fmt::format(" in {}", fmt::join(rule.cases, ", "));
  for (const FactRange& range : rule.where) {
    says += fmt::format(", {} from {} to {}", range.fact, range.least, range.most);
  }
  return {rule.origin, std::string(name_of(rule.kind)), says, rule.source, rule.provisional};
}

void record_profiles(const std::vector<Profile>& profiles, Plan& plan) {
  for (Target& target : plan.targets) {
    const Contract contract(profiles, target.runtime, target.description);
    for (const Rule& rule : contract.rules()) target.rules.push_back(note_of(rule));
  }
  for (const Profile& profile : profiles) plan.profiles[profile.name] = profile.digest;
  std::ranges::copy(idle_profile_notes(profiles, plan.targets), std::back_inserter(plan.warnings));
}

void record_digests(std::vector<Target>& targets) {
  std::map<std::string, std::string> known;
  for (Target& target : targets) {
    for (auto& [file, digest] : target.files) {
      auto [place, fresh] = known.try_emplace(file);
      if (fresh) place->second = fs::exists(file) ? file_digest(file) : "unreadable";
      digest = place->second;
    }
  }
}

/// Shards merge only if they have the same targets, so one stays if any shard has a case for it.
void drop_idle_targets(const std::vector<Test>& tests, Plan& plan) {
  std::erase_if(plan.targets, [&](const Target& target) {
    return std::ranges::none_of(tests, [&](const Test& test) {
      return !test.ids.empty() && std::ranges::count(target.areas, test.tags.front()) != 0 &&
             (plan.settings.shards > 1 ||
              std::ranges::count(plan.entries, target.name, &Entry::target) != 0);
    });
  });
  if (plan.targets.empty()) throw Error("the selection has no case for any selected target");
  if (plan.entries.empty()) {
    throw Error(fmt::format("shard {} of {} has no case; use fewer shards", plan.settings.shard,
                            plan.settings.shards));
  }
}

Plan fresh_plan(const Settings& settings, const Planning& planning) {
  Plan plan;
  plan.run = plan.attempt = unique_token();
  plan.suite = suite_version();
  plan.started = timestamp();
  plan.command = program_path("mathcts");
  plan.open_selection = planning.open_selection;
  plan.host = this_host();
  for (const char* name : device_variables) {
    if (const char* value = std::getenv(name)) plan.environment[name] = value;
  }
  plan.settings = settings;

  const std::vector<Profile> profiles = load_profiles(settings.profiles);
  Discovery found = discover_targets(settings);
  plan.targets = std::move(found.targets);
  plan.absent = std::move(found.absent);
  const std::vector<Test> tests = planning.tests(settings, plan.targets);
  if (plan.targets.empty()) throw Error("no target was found; `mathcts list` says why");
  plan.entries = make_entries(tests, plan.targets, profiles, settings, planning.split);
  drop_idle_targets(tests, plan);
  record_profiles(profiles, plan);
  record_digests(plan.targets);
  return plan;
}

}  // namespace

std::vector<std::string> idle_profile_notes(const std::vector<Profile>& profiles,
                                            const std::vector<Target>& targets) {
  std::set<std::string> applied;
  for (const Target& target : targets) {
    const Contract contract(profiles, target.runtime, target.description);
    for (const Rule& rule : contract.rules()) applied.insert(rule.origin);
  }
  const auto idle = [&applied](const Rule& r) {
    return r.from_user && !applied.contains(r.origin);
  };
  std::vector<std::string> notes;
  for (const Profile& profile : profiles) {
    if (!profile.rules.empty() && std::ranges::all_of(profile.rules, idle))
      notes.push_back(fmt::format("no entry of {} applies to any target", profile.name));
  }
  return notes;
}

Plan make_plan(const Given& given, const Planning& planning) {
  Settings settings = apply_options(given);
  if (settings.out.empty()) settings.out = planning.default_out;
  if (!settings.resume) return fresh_plan(settings, planning);

  const Plan earlier = resumable_plan(settings.out);
  Settings base = earlier.settings;
  base.resume = true;
  base.out = settings.out;
  base.jobs = settings.jobs;
  settings = apply_options(given, base);
  require_same_options(earlier, settings);

  Plan plan = fresh_plan(settings, planning);
  require_same_conditions(earlier, plan);
  plan.run = earlier.run;
  return plan;
}

}  // namespace mathcts
