#include "selection/sampling.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "mathcts/hash.hpp"

namespace mathcts {
namespace {

/// Positions, in the order of a hash.
using Ranking = std::set<std::pair<std::uint64_t, std::size_t>>;

template <class Drop>
void keep_first(const Ranking& ranking, double count, Drop drop) {
  for (double rank = 0; const auto& entry : ranking) {
    if (rank++ >= count) drop(entry.second);
  }
}

}  // namespace

double cost_on(const Target& target, const Sampled& sample, const Price& price) {
  return price.cost + (sample.rule == nullptr ? 0 : sample.rule->seconds) +
         (target.is_gpu() ? price.gpu_wait : 0);
}

TestSample covering_samples(const Test& test, const std::vector<AnyCase>& cases,
                            const Target& target, const Contract& contract, Level level) {
  TestSample sample;
  if (const auto own = test.positions.find(target.name); own != test.positions.end()) {
    for (std::size_t i = 0; i < cases.size(); ++i)
      sample.push_back({nullptr, own->second.contains(i)});
  }
  if (test.given || !test.runs_on(target) ||
      std::ranges::count(contract.rules(), RuleKind::sample, &Rule::kind) == 0)
    return sample;
  for (const AnyCase& c : cases) sample.push_back({contract.sample(c, level)});
  return sample;
}

void draw_samples(const std::vector<Test>& tests, const Settings& settings,
                  std::vector<TestSample>& samples) {
  std::map<const Rule*, Ranking> tests_by_rule;
  for (std::size_t t = 0; t < tests.size(); ++t) {
    const Test& test = tests[t];

    const bool fixed = std::ranges::count(test.tags, "fixed") != 0;
    std::map<const Rule*, Ranking> cases_by_rule;
    for (std::size_t i = 0; i < samples[t].size(); ++i) {
      const Rule* rule = samples[t][i].rule;
      if (rule != nullptr && (!fixed || rule->tests))
        cases_by_rule[rule].emplace(hash_text(~settings.seed, test.ids[i]), i);
    }
    for (const auto& [rule, cases] : cases_by_rule) {
      keep_first(cases, std::ceil(rule->share * static_cast<double>(cases.size())),
                 [&](std::size_t i) { samples[t][i].kept = false; });
      tests_by_rule[rule].emplace(hash_text(~settings.seed, test.name), t);
    }
  }
  for (const auto& [rule, ranking] : tests_by_rule) {
    keep_first(ranking, rule->tests.value_or(HUGE_VAL), [&samples, its = rule](std::size_t t) {
      for (Sampled& c : samples[t]) c.kept = c.kept && c.rule != its;
    });
  }
}

std::string sample_note(const Target& target, const std::vector<Test>& tests,
                        const std::vector<TestSample>& samples) {
  std::set<std::string_view> all;
  std::set<std::string_view> kept;
  std::set<std::string_view> reasons;
  for (std::size_t t = 0; t < tests.size(); ++t) {
    if (tests[t].given) continue;
    for (std::size_t i = 0; i < samples[t].size(); ++i) {
      if (all.insert(tests[t].ids[i]).second && samples[t][i].kept) kept.insert(tests[t].ids[i]);
      if (!samples[t][i].kept) reasons.insert(samples[t][i].rule->source);
    }
  }
  if (kept.size() == all.size()) return {};
  return fmt::format("{} is judged on a sample, {} of the {} selected cases. {}", target.name,
                     kept.size(), all.size(), fmt::join(reasons, " "));
}

}  // namespace mathcts
