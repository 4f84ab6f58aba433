#include "selection/rerun.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <unordered_set>

#include "core/areas.hpp"
#include "core/text.hpp"
#include "report/summary.hpp"
#include "run/tag_filter.hpp"

namespace mathcts {
namespace {

/// What decides a case's inputs and its verdict.
Settings inherited(const Settings& earlier) {
  Settings settings;
  settings.level = earlier.level;
  settings.seed = earlier.seed;
  settings.timeout = earlier.timeout;
  settings.strict = earlier.strict;
  settings.profiles = earlier.profiles;
  settings.loads = earlier.loads;
  settings.fail_on = earlier.fail_on;
  settings.repeat = earlier.repeat;
  return settings;
}

/// The ids of each test, which an entry knows only by their positions.
std::map<std::string, std::vector<std::string>> ids_of(const Plan& plan) {
  if (!plan.listed.empty()) return plan.listed;
  std::map<std::string, std::vector<std::string>> ids;
  for (Test& test : collect_tests(plan.settings, plan.targets))
    ids[test.name] = std::move(test.ids);
  return ids;
}

std::vector<std::string> never_run(const RunRecord& run, std::size_t index,
                                   const std::vector<std::string>& ids) {
  const Entry& entry = run.plan.entries[index];
  const Settings& settings = run.plan.settings;
  std::unordered_set<std::string_view> judged;
  for (const Judged& c : run.entries[index].cases) judged.insert(c.id());
  std::vector<std::string> rest;
  for (std::size_t i = entry.first; i < std::min(entry.last, ids.size()); ++i) {
    if (entry.includes(i) && !judged.contains(ids[i]) &&
        (settings.shards == 1 || in_shard(settings, parse_case(ids[i]))))
      rest.push_back(ids[i]);
  }
  if (rest.size() != run.missing(index)) {
    throw Error(fmt::format(
        "--rerun-failed: the run is unfinished, and this mathcts cannot tell which cases of {} it "
        "lacks, as the test has other cases now; run it all again",
        entry.name));
  }
  return rest;
}

class Gathering {
 public:
  void take(const RunRecord& run, const Settings& now) {
    std::map<std::string, std::vector<std::string>> ids;
    for (std::size_t i = 0; i < run.entries.size(); ++i) {
      const Entry& entry = run.plan.entries[i];
      if (entry.test.starts_with("bench_") || entry.test.starts_with("soak_")) {
        throw Error(
            "--rerun-failed: that is a benchmark or a soak, whose faults may need many calls to "
            "show; use the replay commands in its report");
      }
      for (const Judged& c : run.entries[i].cases) {
        if (now.fails_run(c.verdict)) add(entry, c.id());
      }
      for (const Event& fault : run.entries[i].faults) {
        if (!fault.after.empty() && (!fault.known || now.fails_run(Verdict::known_failure)))
          add(entry, fault.after);
      }
      if (run.missing(i) == 0) continue;
      if (ids.empty()) ids = ids_of(run.plan);
      for (const std::string& id : never_run(run, i, ids[entry.test])) add(entry, id);
    }
  }

  /// In order of name.
  std::vector<Test> release() {
    std::vector<Test> all;
    all.reserve(tests_.size());
    for (auto& entry : tests_) all.push_back(std::move(entry.second.test));
    return all;
  }

 private:
  struct Gathered {
    Test test;
    std::map<std::string, std::size_t> positions;
  };

  void add(const Entry& entry, const std::string& id) {
    auto& [test, positions] = tests_[entry.test];
    if (test.ids.empty()) test = {entry.test, entry.tags, {}, true};
    const auto [place, fresh] = positions.emplace(id, test.ids.size());
    if (fresh) test.ids.push_back(canonical_id(id));
    test.positions[entry.target].insert(place->second);
  }

  std::map<std::string, Gathered> tests_;
};

/// Those that have a case. If --load has replaced a library by one of another name, that is meant.
std::vector<std::string> targets_to_rerun(const std::vector<Test>& tests,
                                          const std::map<std::string, const Target*>& earlier,
                                          const Settings& settings) {
  std::set<std::string> names;
  for (const Test& test : tests) {
    for (const auto& entry : test.positions) {
      const Target& target = *earlier.at(entry.first);
      const bool gone = target.runtime != target.adapter && !settings.loads.empty() &&
                        std::ranges::count(settings.loads, target.runtime, &Load::name) == 0;
      if (!gone) names.insert(target.name);
      for (const Load& load : settings.loads) {
        if (gone) names.insert(load.name);
      }
    }
  }
  return {names.begin(), names.end()};
}

}  // namespace

int unless_nothing_to_rerun(const std::function<int()>& body) {
  try {
    return body();
  } catch (const NothingToRerun& nothing) {
    fmt::print("mathcts: {}\n", one_line(nothing.what()));
    return 0;
  }
}

Rerun::Rerun(const Given& given) {
  const std::string place = apply_options(given).rerun_failed;
  const fs::path journal = journal_in(place);
  if (!fs::exists(journal))
    throw Error(fmt::format("--rerun-failed: there is no run in {}", place));
  const Record record = read_record(journal);
  Settings earlier = inherited(record.runs.front().plan.settings);
  Gathering gathering;
  std::map<std::string, const Target*> targets;
  for (const RunRecord& run : record.runs) {
    for (const Target& target : run.plan.targets) targets.emplace(target.name, &target);
    for (const Load& load : run.plan.settings.loads) {
      if (std::ranges::count(earlier.loads, load.name, &Load::name) == 0)
        earlier.loads.push_back(load);
    }
  }
  settings_ = apply_options(given, earlier);
  for (const RunRecord& run : record.runs) gathering.take(run, settings_);
  tests_ = gathering.release();

  if (tests_.empty()) {
    const Summary summary = summarise(record);
    if (!summary.problems.empty()) {
      throw Error(fmt::format("there is no case to rerun, but the run in {} did not pass: {}",
                              place, summary.problems.front()));
    }
    throw NothingToRerun(fmt::format("there is nothing to rerun: of {} judged in {}, none failed",
                                     counted(summary.judged, "case"), place));
  }
  if (!settings_.tags.empty()) {
    const std::vector<std::string> tags = all_tags();
    const TagFilter filter(settings_.tags, {tags.begin(), tags.end()});
    std::erase_if(tests_, [&filter](const Test& test) { return !filter.matches(test.tags); });
    if (tests_.empty())
      throw Error(fmt::format("--tags: '{}' matches none of the cases to rerun", settings_.tags));
  }
  if (settings_.targets.empty()) settings_.targets = targets_to_rerun(tests_, targets, settings_);
  for (const std::string& name : settings_.targets) {
    if (std::ranges::none_of(targets, [&](const auto& t) { return t.second->answers_to(name); }))
      strangers_.insert(name);
  }
  note_ = fmt::format(
      "this is a rerun: it has only the cases that failed or did not run in {}, begun at {}", place,
      record.runs.front().plan.started);
}

std::vector<Test> Rerun::tests(const std::vector<Target>& targets) const {
  std::vector<Test> all = tests_;
  for (Test& test : all) {
    for (const Target& target : targets) {
      if (!strangers_.contains(target.name) && !strangers_.contains(target.runtime)) continue;
      for (std::size_t i = 0; i < test.ids.size(); ++i) test.positions[target.name].insert(i);
    }
    for (const auto& entry : test.positions) test.only.push_back(entry.first);
  }
  return all;
}

}  // namespace mathcts
