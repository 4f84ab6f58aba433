#include "selection/tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>
#include <unordered_set>

#include "core/areas.hpp"
#include "core/installation.hpp"
#include "mathcts/hash.hpp"
#include "selection/budget.hpp"
#include "selection/idle_entries.hpp"
#include "selection/offer_probe.hpp"
#include "selection/sampling.hpp"
#include "selection/sharding.hpp"
#include "supervision/conversation.hpp"

namespace mathcts {
namespace {

/// Each entry starts two processes, which is small beside this much work. On a GPU it also starts
/// a context, for which all entries queue in the driver, so there they are three times as long.
constexpr double seconds_per_entry = 3;

Json ask_tests(const Json& request) {
  Conversation binary({program_path("mathcts-tests"), "--internal-collect"}, true);
  Reply reply = binary.ask(request, {.seconds = 600, .idle_seconds = 60});
  if (reply.has("error")) throw Error(reply.message["error"].get<std::string>());
  if (!reply.has("tests")) throw Error("cannot list the tests: mathcts-tests " + reply.ending());
  return std::move(reply.message);
}

/// A test's cases on one target, with the cost of each one that the run includes.
struct Priced {
  std::vector<std::optional<double>> costs;
  std::vector<bool> skipped;
};

Priced price(const Test& test, const std::vector<Price>& prices, const Target& target,
             const TestSample& sample, const std::unordered_set<std::string_view>& elsewhere) {
  Priced priced;
  for (std::size_t i = 0; i < prices.size(); ++i) {
    const Sampled its = sample.empty() ? Sampled() : sample[i];
    priced.skipped.push_back(prices[i].repeated || !its.kept || elsewhere.contains(test.ids[i]));
    priced.costs.emplace_back();
    if (!priced.skipped.back() && prices[i].in_shard)
      priced.costs.back() = cost_on(target, its, prices[i]);
  }
  return priced;
}

void mark_repeats(const std::vector<Test>& tests, std::vector<std::vector<Price>>& prices) {
  std::unordered_set<std::string_view> taken;
  std::unordered_set<std::string_view> taken_on_other_kernels;
  for (std::size_t t = 0; t < tests.size(); ++t) {
    if (!tests[t].positions.empty()) continue;
    auto& seen = tests[t].is_for_other_kernels() ? taken_on_other_kernels : taken;
    for (std::size_t i = 0; i < prices[t].size(); ++i)
      prices[t][i].repeated = !seen.insert(tests[t].ids[i]).second;
  }
}

std::vector<Entry> cut(const Test& test, const Priced& priced, const Target& target, bool split) {
  double total = 0;
  for (const auto& cost : priced.costs) total += cost.value_or(0);
  const double share = total / std::ceil(total / (seconds_per_entry * (target.is_gpu() ? 3 : 1)));

  std::vector<Entry> entries;
  std::uint64_t digest = 0;
  double spent = 0;
  for (std::size_t i = 0; i < test.ids.size(); ++i) {
    if (priced.skipped[i] && !entries.empty()) entries.back().skipped.push_back(i);
    const std::optional<double> cost = priced.costs[i];
    if (!cost) continue;
    if (entries.empty() || (split && spent >= share * static_cast<double>(entries.size()))) {
      Entry& fresh = entries.emplace_back();
      fresh.name = fmt::format("{}:{}", target.name, test.name);
      fresh.target = target.name;
      fresh.test = test.name;
      fresh.tags = test.tags;
      fresh.first = i;
    }
    Entry& entry = entries.back();
    entry.last = i + 1;
    ++entry.cases;
    entry.cost += *cost;
    spent += *cost;
    digest = hash_text(digest, test.ids[i]);
    entry.digest = fmt::format("{:016x}", digest);
  }
  if (entries.size() > 1) {
    for (std::size_t number = 0; Entry & entry : entries)
      entry.name += fmt::format(":{}", ++number);
  }
  return entries;
}

}  // namespace

std::vector<Test> collect_tests(const Settings& settings, const std::vector<Target>& targets) {
  std::set<std::string> areas;
  for (const Target& target : targets) areas.insert(target.areas.begin(), target.areas.end());
  const Json reply = ask_tests({{"level", name_of(settings.level)},
                                {"seed", settings.seed},
                                {"tags", settings.tags},
                                {"areas", areas}});
  std::vector<Test> tests;
  for (const Json& test : reply["tests"])
    tests.push_back({test["name"], test["tags"], test["ids"]});
  if (tests.empty()) throw Error(fmt::format("--tags: '{}' matches no test", settings.tags));
  std::ranges::sort(tests, {}, &Test::name);
  return tests;
}

std::vector<std::string> all_tags() { return ask_tests({{"only_tags", true}})["tags"]; }

Selection make_entries(const std::vector<Test>& tests, const std::vector<Target>& targets,
                       const std::vector<Profile>& profiles, const Settings& settings, bool split,
                       bool process_per_entry) {
  std::vector<Contract> contracts;
  contracts.reserve(targets.size());
  for (const Target& target : targets)
    contracts.emplace_back(profiles, target.runtime, target.description);
  Selection selection;
  std::vector<std::vector<TestSample>> samples(targets.size());
  std::vector<std::vector<Price>> prices;
  IdleEntries idle(profiles, contracts, targets);
  std::map<std::size_t, OfferProbe> probes;
  for (std::size_t t = 0; t < targets.size() && settings.budget > 0; ++t) {
    if (std::ranges::count(settings.loads, targets[t].runtime, &Load::name) != 0)
      probes.try_emplace(t, targets[t], contracts[t], settings);
  }
  // One test's cases at a time, since those of a whole run would take gigabytes.
  for (const Test& test : tests) {
    std::vector<AnyCase> cases(test.ids.size());
    std::ranges::transform(test.ids, cases.begin(), parse_case);
    prices.emplace_back();
    for (const AnyCase& c : cases)
      prices.back().push_back({c.cost, c.gpu_wait, in_shard(settings, c), c.degenerate});
    for (std::size_t t = 0; t < targets.size(); ++t) {
      samples[t].push_back(covering_samples(test, cases, targets[t], contracts[t], settings.level));
      if (settings.budget == 0 || !test.runs_on(targets[t])) continue;
      mark_ruled_out(cases, contracts[t], samples[t].back());
      if (probes.contains(t)) probes.at(t).mark(cases, samples[t].back());
    }
    idle.see(cases);
  }
  for (std::size_t t = 0; t < targets.size(); ++t) {
    draw_samples(tests, settings, samples[t]);
    if (auto note = sample_note(targets[t], tests, samples[t]); !note.empty())
      selection.notes.push_back(std::move(note));
  }
  mark_repeats(tests, prices);
  if (settings.budget > 0) {
    selection.notes.insert(selection.notes.begin(),
                           fit_budget(tests, prices, targets, settings,
                                      {settings.budget_cores, process_per_entry}, samples));
  }
  const std::unordered_set<std::string_view> elsewhere = dealt_elsewhere(tests, prices, settings);
  for (std::size_t i = 0; i < tests.size(); ++i) {
    for (std::size_t t = 0; t < targets.size(); ++t) {
      if (!tests[i].runs_on(targets[t])) continue;
      // Where a whole test is the unit of a sample, each process would compile its kernels again.
      const bool whole = std::ranges::any_of(
          samples[t][i], [](const Sampled& c) { return c.rule != nullptr && c.rule->tests; });
      const Priced priced = price(tests[i], prices[i], targets[t], samples[t][i], elsewhere);
      std::ranges::move(cut(tests[i], priced, targets[t], split && !whole),
                        std::back_inserter(selection.entries));
    }
  }
  // A rerun has too few cases to tell that an entry is idle.
  if (settings.rerun_failed.empty())
    std::ranges::move(idle.notes(), std::back_inserter(selection.notes));
  return selection;
}

}  // namespace mathcts
