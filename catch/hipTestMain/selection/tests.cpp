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
#include "selection/idle_entries.hpp"
#include "selection/sampling.hpp"
#include "selection/sharding.hpp"
#include "supervision/conversation.hpp"

namespace mathcts {
namespace {

/// Each entry starts two processes, which is small beside this much work. On a GPU it also starts
/// a context, for which all entries queue in the driver, so there they are three times as long.
constexpr double seconds_per_entry = 3;

/// A case on a GPU mostly waits: for its turn in the driver, and for kernels to be compiled.
constexpr double gpu_seconds_per_case = 0.015;

Json ask_tests(const Json& request) {
  Conversation binary({program_path("mathcts-tests"), "--internal-collect"}, true);
  Reply reply = binary.ask(request, {.seconds = 600, .idle_seconds = 60});
  if (reply.has("error")) throw Error(reply.message["error"].get<std::string>());
  if (!reply.has("tests")) throw Error("cannot list the tests: mathcts-tests " + reply.ending());
  return std::move(reply.message);
}

/// A test's cases, with the cost of each one that the run includes.
struct Priced {
  std::vector<std::optional<double>> costs;
  std::vector<bool> skipped;
};

Priced price(const Test& test, const std::vector<Price>& prices,
             std::unordered_set<std::string_view>& taken) {
  Priced priced;
  for (std::size_t i = 0; i < prices.size(); ++i) {
    priced.skipped.push_back(!taken.insert(test.ids[i]).second);
    const bool ours = !priced.skipped.back() && prices[i].in_shard;
    priced.costs.push_back(ours ? std::optional(prices[i].cost) : std::nullopt);
  }
  return priced;
}

Priced sampled(Priced priced, const TestSample& sample) {
  for (std::size_t i = 0; i < sample.size(); ++i) {
    std::optional<double>& cost = priced.costs[i];
    if (!sample[i].kept) {
      priced.skipped[i] = true;
      cost.reset();
    } else if (cost && sample[i].rule != nullptr) {
      *cost += sample[i].rule->seconds;
    }
  }
  return priced;
}

std::vector<Entry> cut(const Test& test, const Priced& priced, const Target& target, bool split) {
  const double overhead = target.is_gpu() ? gpu_seconds_per_case : 0;
  double total = 0;
  for (const auto& cost : priced.costs) total += cost ? *cost + overhead : 0;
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
    entry.cost += *cost + overhead;
    spent += *cost + overhead;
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
                       const std::vector<Profile>& profiles, const Settings& settings, bool split) {
  std::vector<Contract> contracts;
  contracts.reserve(targets.size());
  for (const Target& target : targets)
    contracts.emplace_back(profiles, target.runtime, target.description);
  Selection selection;
  std::vector<std::vector<TestSample>> samples(targets.size());
  std::vector<std::vector<Price>> prices;
  IdleEntries idle(profiles, contracts, targets);
  // One test's cases at a time, since those of a whole run would take gigabytes.
  for (const Test& test : tests) {
    std::vector<AnyCase> cases(test.ids.size());
    std::ranges::transform(test.ids, cases.begin(), parse_case);
    prices.emplace_back();
    for (const AnyCase& c : cases) prices.back().push_back({c.cost, in_shard(settings, c)});
    for (std::size_t t = 0; t < targets.size(); ++t)
      samples[t].push_back(covering_samples(test, cases, targets[t], contracts[t], settings.level));
    idle.see(cases);
  }
  for (std::size_t t = 0; t < targets.size(); ++t) {
    draw_samples(tests, settings, samples[t]);
    if (auto note = sample_note(targets[t], tests, samples[t]); !note.empty())
      selection.notes.push_back(std::move(note));
  }
  std::unordered_set<std::string_view> taken = dealt_elsewhere(tests, prices, settings);
  std::unordered_set<std::string_view> taken_on_other_kernels = taken;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const Priced priced = price(tests[i], prices[i],
                                tests[i].is_for_other_kernels() ? taken_on_other_kernels : taken);
    for (std::size_t t = 0; t < targets.size(); ++t) {
      if (!tests[i].runs_on(targets[t])) continue;
      // Where a whole test is the unit of a sample, each process would compile its kernels again.
      const bool whole = std::ranges::any_of(
          samples[t][i], [](const Sampled& c) { return c.rule != nullptr && c.rule->tests; });
      std::ranges::move(cut(tests[i], sampled(priced, samples[t][i]), targets[t], split && !whole),
                        std::back_inserter(selection.entries));
    }
  }
  std::ranges::move(idle.notes(), std::back_inserter(selection.notes));
  return selection;
}

}  // namespace mathcts
