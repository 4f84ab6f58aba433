#include "selection/planning.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <random>

#include "core/installation.hpp"
#include "judge/contract.hpp"
#include "run/journal_line.hpp"
#include "run/variables.hpp"
#include "selection/rerun.hpp"
#include "selection/resuming.hpp"
#include "selection/workload.hpp"

namespace mathcts {
namespace {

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
  if (rule.per_abs_y > 0) says += fmt::format(" plus ceil({} |y|)", rule.per_abs_y);
  if (rule.or_absolute > 0) says += fmt::format(" or {} absolute", rule.or_absolute);
  if (rule.kind == RuleKind::sample)
    says = fmt::format("{} of the {} cases", rule.share, name_of(rule.level));
  if (rule.kind == RuleKind::permit) says += fmt::format(" is a {}", name_of(rule.outcome));
  if (rule.tests) says += fmt::format(" of {} tests", *rule.tests);
  for (const char* lead = " showing "; const Symptom symptom : rule.symptoms)
    says.append(std::exchange(lead, " or ")).append(name_of(symptom));
  if (!rule.says.empty()) says += fmt::format(" saying '{}'", fmt::join(rule.says, "' or '"));
  for (const char* lead = " in "; const CasePattern& pattern : rule.cases)
    says.append(std::exchange(lead, ", ")).append(pattern.text());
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
      return !test.ids.empty() && test.runs_on(target) &&
             (plan.settings.shards > 1 ||
              std::ranges::count(plan.entries, target.name, &Entry::target) != 0);
    });
  });
  if (plan.targets.empty()) throw Error("the selection has no case for any selected target");
  for (const std::string& name : plan.settings.named_targets()) {
    if (std::ranges::none_of(plan.targets, [&name](const Target& t) { return t.answers_to(name); }))
      throw Error(
          fmt::format("the target {} was named, but the selection has no case for it", name));
  }
  if (plan.entries.empty()) {
    throw Error(fmt::format("shard {} of {} has no case; use fewer shards", plan.settings.shard,
                            plan.settings.shards));
  }
}

/// The same command line serves for a rerun, though only some of its targets had a failure.
void keep_targets_with_cases(Choice& choice) {
  std::erase_if(choice.found.targets, [&choice](const Target& target) {
    return std::ranges::none_of(choice.tests, [&](const Test& t) { return t.runs_on(target); });
  });
  if (choice.found.targets.empty())
    throw Error("--target: none of the cases to rerun is for such a target");
  choice.settings.targets.clear();
  for (const Target& target : choice.found.targets) choice.settings.targets.push_back(target.name);
}

Choice choose(const Settings& settings, const Planning& planning, const Rerun* rerun) {
  Choice choice{settings, load_profiles(settings.profiles),
                discover_targets(settings, planning.every_kernel)};
  if (settings.out.empty()) choice.settings.out = planning.default_out;
  if (settings.budget > 0 && settings.budget_cores == 0)
    choice.settings.budget_cores = planning.split ? cores_for(settings) : 1;
  const std::vector<Target>& targets = choice.found.targets;
  choice.tests = rerun != nullptr ? rerun->tests(targets) : planning.tests(settings, targets);
  if (targets.empty()) throw Error("no target was found; `mathcts list` says why");
  if (rerun != nullptr) keep_targets_with_cases(choice);
  choice.selection = make_entries(choice.tests, targets, choice.profiles, choice.settings,
                                  planning.split, planning.split && planning.open_selection);
  std::vector<std::string>& notes = choice.selection.notes;
  if (rerun != nullptr) notes.insert(notes.begin(), rerun->note());
  return choice;
}

/// The run that it was made from may be gone by now, so a rerun goes on with its own list.
Choice choose_as_before(const Settings& settings, const Plan& earlier) {
  Choice choice{settings, load_profiles(settings.profiles), discover_targets(settings)};
  std::erase_if(choice.found.targets, [&earlier](const Target& target) {
    return std::ranges::count(earlier.targets, target.name, &Target::name) == 0;
  });
  choice.selection = {earlier.entries, earlier.warnings};
  for (const Entry& entry : earlier.entries) {
    if (choice.tests.empty() || choice.tests.back().name != entry.test)
      choice.tests.push_back({entry.test, entry.tags, earlier.listed.at(entry.test), true});
  }
  return choice;
}

Plan plan_of(Choice choice, const Planning& planning) {
  Plan plan;
  plan.run = plan.attempt = unique_token();
  plan.suite = suite_version();
  plan.started = timestamp();
  plan.command = program_path("mathcts");
  plan.open_selection = planning.open_selection;
  plan.filter_picks_targets = planning.filter_picks_targets;
  plan.host = this_host();
  plan.environment = recorded_variables();
  plan.settings = std::move(choice.settings);
  plan.targets = std::move(choice.found.targets);
  plan.absent = std::move(choice.found.absent);
  plan.entries = std::move(choice.selection.entries);
  plan.warnings = std::move(choice.selection.notes);
  drop_idle_targets(choice.tests, plan);
  for (Test& test : choice.tests) {
    if (test.given) plan.listed[test.name] = std::move(test.ids);
  }
  record_profiles(choice.profiles, plan);
  record_digests(plan.targets);
  return plan;
}

}  // namespace

Choice choose_cases(const Given& given, const Planning& planning) {
  const Settings settings = apply_options(given);
  if (settings.rerun_failed.empty()) return choose(settings, planning, nullptr);
  const Rerun rerun(given);
  return choose(rerun.settings(), planning, &rerun);
}

Plan make_plan(const Given& given, const Planning& planning) {
  Settings settings = apply_options(given);
  if (!settings.resume) return plan_of(choose_cases(given, planning), planning);

  if (settings.out.empty()) settings.out = planning.default_out;
  const bool reruns = !settings.rerun_failed.empty();
  const Plan earlier = resumable_plan(settings.out);
  Settings base = earlier.settings;
  base.resume = true;
  base.out = settings.out;
  base.jobs = settings.jobs;
  settings = apply_options(given, base);
  // A rerun has kept only some of the targets that its command line names.
  if (reruns) settings.targets = earlier.settings.targets;
  require_same_options(earlier, settings);

  Plan plan = plan_of(settings.rerun_failed.empty() ? choose(settings, planning, nullptr)
                                                    : choose_as_before(settings, earlier),
                      planning);
  require_same_conditions(earlier, plan);
  plan.run = earlier.run;
  return plan;
}

}  // namespace mathcts
