#include "selection/budget.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <unordered_map>

#include "core/areas.hpp"
#include "core/text.hpp"
#include "mathcts/hash.hpp"
#include "mathcts/id.hpp"

namespace mathcts {
namespace {

/// Finding the targets and listing the cases come out of the budget too.
constexpr double seconds_to_plan = 0.5;
constexpr double seconds_to_list_a_case = 2e-5;

/// The rest is for the runners' uneven ends, and for the reports.
constexpr double share_to_fill = 0.9;

/// Fewer runtimes have a format that none of the area's trivial cases has.
constexpr double wait_of_a_rare_format = 4;

/// How near a case is to one of its area's trivial ones, which nearly every runtime can run.
enum class Likeness { operation_and_format, format, none };

/// One case on one target.
struct Candidate {
  double turn = 0;  ///< The lowest goes first.
  std::uint64_t hash = 0;
  std::size_t target = 0;
  std::size_t test = 0;
  std::size_t position = 0;
  Needs needs = Needs::nothing;
  double cost = 0;
  Likeness likeness = Likeness::none;
  bool ruled_out = false;
  double opening = 0;  ///< Its test's, if it is the first of that.

  [[nodiscard]] auto order() const { return std::pair(turn, hash); }
};

/// Equal for cases whose options are the same, and whose numbers have as many digits.
std::uint64_t class_of(std::string id) {
  std::ranges::replace_if(id, [](char c) { return c >= '0' && c <= '9'; }, '9');
  return hash_text(0, id);
}

std::ptrdiff_t parts_of(const std::string& id) { return std::ranges::count(id, '/'); }

Likeness likeness_of(const std::string& id) {
  const Id its(id);
  Likeness best = Likeness::none;
  for (const std::string& text : std::ranges::find(areas(), its.area, &Area::name)->canaries) {
    if (const Id canary(text); canary.format == its.format) {
      best = std::min(best, canary.operation == its.operation ? Likeness::operation_and_format
                                                              : Likeness::format);
    }
  }
  return best;
}

/// The positions and hashes of a test's cases: one with the fewest options, one of each other
/// class, a second of each, and so on. Those that let a library skip its work come last.
std::vector<std::pair<std::uint64_t, std::size_t>> most_telling_first(const Test& test,
                                                                      std::span<const Price> prices,
                                                                      std::uint64_t seed) {
  std::vector<std::pair<std::uint64_t, std::size_t>> order;
  for (std::size_t i = 0; i < test.ids.size(); ++i) {
    if (!prices[i].repeated) order.emplace_back(hash_text(mix(seed), test.ids[i]), i);
  }
  std::ranges::sort(order);
  std::unordered_map<std::uint64_t, std::size_t> seen;
  std::vector<std::size_t> round(test.ids.size());
  for (const auto& [hash, i] : order) round[i] = seen[class_of(test.ids[i])]++;
  std::ranges::stable_sort(order, {}, [&](const auto& entry) {
    return std::pair(prices[entry.second].degenerate, round[entry.second]);
  });
  const auto plainest = std::ranges::min_element(order, {}, [&](const auto& entry) {
    return std::pair(prices[entry.second].degenerate, parts_of(test.ids[entry.second]));
  });
  if (plainest != order.end()) std::rotate(order.begin(), plainest, plainest + 1);
  return order;
}

/// A strand is one area on one target. Each gets as much time as the others, so a case's turn is
/// the time that its strand has had once it is done. The plainest is always taken.
void deal_turns(std::vector<Candidate>& strand, const std::vector<Test>& tests,
                const Target& target, double sharers, const Workload& load) {
  if (strand.empty()) return;
  std::ranges::min_element(strand, {}, [&tests](const Candidate& c) {
    return std::tuple(c.ruled_out, c.likeness, c.needs, c.cost > 1,
                      parts_of(tests[c.test].ids[c.position]), c.turn);
  })->turn = 0;
  std::ranges::sort(strand, {},
                    [](const Candidate& c) { return std::pair(c.ruled_out, c.order()); });
  std::vector<bool> opened(tests.size());
  for (double spent = 0; Candidate & c : strand) {
    if (!opened[c.test]) c.opening = load.opening(target, tests[c.test].ids.size());
    opened[c.test] = true;
    spent += c.opening + load.core_seconds(target, c.needs, c.cost);
    c.turn = c.ruled_out ? HUGE_VAL : spent * sharers;
  }
  strand.front().turn = 0;
}

std::vector<Candidate> candidates_of(const std::vector<Test>& tests,
                                     const std::vector<std::vector<Price>>& prices,
                                     const std::vector<Target>& targets, std::uint64_t seed,
                                     const std::vector<std::vector<TestSample>>& samples,
                                     const Workload& load) {
  std::map<std::pair<std::size_t, std::string_view>, std::vector<Candidate>> strands;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const auto order = most_telling_first(tests[i], prices[i], seed);
    if (order.empty()) continue;
    const Likeness likeness = likeness_of(tests[i].ids[order.front().second]);
    for (std::size_t t = 0; t < targets.size(); ++t) {
      if (!tests[i].runs_on(targets[t])) continue;
      const Needs needs = needs_of(tests[i].tags, targets[t]);
      std::vector<Candidate>& strand = strands[{t, tests[i].tags.front()}];
      for (double nth = 1; const auto& [hash, position] : order) {
        const Sampled sample = samples[t][i].empty() ? Sampled() : samples[t][i][position];
        if (!sample.kept) continue;
        // In whole microseconds, so that no machine's rounding changes the order.
        const double cost = std::ceil(cost_on(targets[t], sample, prices[i][position]) * 1e6) / 1e6;
        // Large sizes find faults of their own, so a case waits by only the root of its cost.
        const double wait = nth * std::sqrt(load.core_seconds(targets[t], needs, cost)) *
                            (likeness == Likeness::none ? wait_of_a_rare_format : 1);
        strand.push_back({wait, hash, t, i, position, needs, cost, likeness, sample.ruled_out});
        if (!sample.ruled_out) ++nth;
      }
    }
  }
  std::vector<Candidate> all;
  for (auto& [key, strand] : strands) {
    const Target& target = targets[key.first];
    // A library's other kernels have one part between them.
    const auto sharers = std::ranges::count_if(targets, [&target](const Target& other) {
      return other.has_other_kernels() && other.runtime == target.runtime;
    });
    deal_turns(strand, tests, target, target.has_other_kernels() ? static_cast<double>(sharers) : 1,
               load);
    all.insert(all.end(), strand.begin(), strand.end());
    strand = {};
  }
  std::ranges::stable_sort(all, {}, &Candidate::order);
  return all;
}

struct Share {
  std::size_t kept = 0;
  std::size_t all = 0;

  /// A little is never shown as none, nor nearly all as all.
  [[nodiscard]] std::string percent() const {
    const double exact = 100.0 * static_cast<double>(kept) / static_cast<double>(all);
    return exact < 1 ? fmt::format("{:.1g}%", exact) : fmt::format("{}%", std::floor(exact));
  }
};

std::string note_of(const std::map<std::string_view, Share>& by_area, const Settings& settings,
                    double seconds) {
  Share whole;
  std::vector<std::string> parts;
  for (const auto& [area, share] : by_area) {
    whole.kept += share.kept;
    whole.all += share.all;
    parts.push_back(fmt::format("{} {}", area, share.percent()));
  }
  std::string note = fmt::format(
      "the budget of {} on {} covers {} of the {} selected cases{}, which is {}",
      budget_text(settings.budget), counted(settings.budget_cores, "core"), whole.kept, whole.all,
      settings.shards > 1 ? " of all shards" : "", whole.all == 0 ? "all" : whole.percent());
  if (whole.kept < whole.all) {
    if (parts.size() > 1) note += fmt::format(": {}", fmt::join(parts, ", "));
    note += ". The others were not tested";
  } else if (settings.level != Level::full && settings.rerun_failed.empty()) {
    note += ". A higher --level has more";
  }
  if (seconds > settings.budget) {
    note +=
        fmt::format(". It is too short for one case of each area on each target, which takes {}",
                    rough_duration(seconds));
  }
  return note;
}

}  // namespace

void mark_ruled_out(const std::vector<AnyCase>& cases, const Contract& contract,
                    TestSample& sample) {
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const AnyCase& c = cases[i];
    if (contract.unsupported(c) == nullptr && (!c.needs_answer || contract.answer(c) != nullptr))
      continue;
    sample.resize(cases.size());
    sample[i].ruled_out = true;
  }
}

std::string fit_budget(const std::vector<Test>& tests,
                       const std::vector<std::vector<Price>>& prices,
                       const std::vector<Target>& targets, const Settings& settings, Pace pace,
                       std::vector<std::vector<TestSample>>& samples) {
  double planning = seconds_to_plan;
  for (const Test& test : tests)
    planning += seconds_to_list_a_case * static_cast<double>(test.ids.size());
  Workload load(targets, pace);
  const std::vector<Candidate> all =
      candidates_of(tests, prices, targets, settings.seed, samples, load);

  std::map<std::string_view, Share> by_area;
  Workload tried = load;
  for (auto next = all.begin(); next != all.end();) {
    // Like devices have the same turns. All get a case or none does, so they can be compared.
    const std::span alike(next, std::find_if(next, all.end(), [&next](const Candidate& c) {
                            return c.order() != next->order();
                          }));
    tried = load;
    for (const Candidate& c : alike) {
      tried.add(c.target, Needs::nothing, c.opening);
      tried.add(c.target, c.needs, c.cost);
    }
    const bool fits =
        next->turn == 0 || tried.seconds() <= (settings.budget - planning) * share_to_fill;
    if (fits) load = tried;
    for (const Candidate& c : alike) {
      Share& share = by_area[tests[c.test].tags.front()];
      ++share.all;
      share.kept += fits ? 1 : 0;
      TestSample& sample = samples[c.target][c.test];
      sample.resize(tests[c.test].ids.size());
      sample[c.position].kept = fits;
    }
    next += std::ssize(alike);
  }
  return note_of(by_area, settings, planning + load.seconds());
}

std::string budget_text(double seconds) {
  if (std::fmod(seconds, 3600) == 0) return fmt::format("{}h", seconds / 3600);
  return std::fmod(seconds, 60) == 0 ? fmt::format("{}m", seconds / 60)
                                     : fmt::format("{:g}s", seconds);
}

std::string rough_duration(double seconds) {
  const auto about = [](double number, std::string_view unit) {
    const double step = number < 20 ? 1 : 5;
    return "about " + counted(std::max(std::llround(step * std::round(number / step)), 1LL), unit);
  };
  if (seconds < 100) return about(seconds, "second");
  return seconds < 150 * 60 ? about(seconds / 60, "minute") : about(seconds / 3600, "hour");
}

}  // namespace mathcts
