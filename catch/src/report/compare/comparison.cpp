#include "report/compare/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "core/text.hpp"
#include "report/accuracy.hpp"
#include "report/causes.hpp"
#include "report/compare/pairing.hpp"
#include "report/environment.hpp"

namespace mathcts::compare {
namespace {

// An error grew a lot if it at least doubled, and rose by an eighth of its limit. The second test
// keeps out the smallest cases, whose few roundings make the error jump about near zero.
constexpr double growth_factor = 2;
constexpr double growth_share = 0.125;

struct Growth {
  const Gauge* gauge = nullptr;
  double before = 0;
  double after = 0;

  [[nodiscard]] double share() const {
    return gauge == nullptr ? 0 : (after - before) / gauge->limit;
  }
};

/// Of the checks that are still within their limit, the one that grew most.
Growth growth_of(const Judged& before, const Judged& after) {
  Growth most;
  for (const Reading& now : after.readings) {
    for (const Reading& then : before.readings) {
      if (then.gauge->check != now.gauge->check || then.gauge->unit != now.gauge->unit) continue;
      if (now.error > now.gauge->limit || now.error < growth_factor * then.error) continue;
      const Growth growth{now.gauge, then.error, now.error};
      if (growth.share() >= growth_share && growth.share() > most.share()) most = growth;
    }
  }
  return most;
}

/// Such as "rounding: to nearest -> toward zero". Empty unless both sides are probes that differ.
std::string changed_properties(const Change& change) {
  if (change.before.judged == nullptr || change.after.judged == nullptr) return {};
  const Properties* before = change.before.judged->properties;
  const Properties* after = change.after.judged->properties;
  if (before == nullptr || after == nullptr) return {};
  std::string text;
  for (const auto& [name, now] : *after) {
    if (const auto then = before->find(name); then != before->end() && then->second != now)
      text += fmt::format("{}{}: {} -> {}", text.empty() ? "" : "; ", name, then->second, now);
  }
  return text;
}

/// To the runtime, an unexpected pass is a pass.
Verdict standing(const Judged& judged) {
  return judged.verdict == Verdict::unexpected_pass ? Verdict::pass : judged.verdict;
}

std::optional<Kind> kind_of(const Change& change, bool same_inputs) {
  const Judged* before = change.before.judged;
  const Judged* after = change.after.judged;
  if (after == nullptr) return Kind::vanished;
  const Verdict now = standing(*after);
  if (before == nullptr) return always_fails(now) ? Kind::added_failure : Kind::added;
  const Verdict then = standing(*before);
  if (now > then) {
    if (now == Verdict::unsupported) return Kind::unsupported;
    if (!always_fails(now) || always_fails(then)) return Kind::worse;
    if (then == Verdict::unsupported) return Kind::offered_failure;
    return then == Verdict::known_failure ? Kind::known_no_longer : Kind::new_failure;
  }
  if (change.speed.slower()) return Kind::slower;
  if (now < then) {
    if (now == Verdict::unsupported) return Kind::failure_untried;
    return then >= Verdict::known_failure && now <= Verdict::warning ? Kind::fixed : Kind::better;
  }
  if (!changed_properties(change).empty()) return Kind::unit_changed;
  if (same_inputs && growth_of(*before, *after).gauge != nullptr) return Kind::error_grew;
  if (change.speed.faster()) return Kind::faster;
  if (!same_inputs) return std::nullopt;
  const bool recorded = before->bits != 0 && after->bits != 0;
  return recorded && before->bits != after->bits ? std::optional(Kind::bits_changed) : std::nullopt;
}

/// The case whose message explains a change of this kind, if any does.
const CaseRef* witness(Kind kind, const Change& change) {
  if (kind == Kind::fixed || kind == Kind::better) return &change.before;
  const bool explained = kind != Kind::slower && kind != Kind::vanished && kind < Kind::faster;
  return explained ? &change.after : nullptr;
}

CaseLine line_of(const Comparison& comparison, const Change& change, const CaseRef& side) {
  const Summary& summary = &side == &change.before ? *comparison.before : *comparison.after;
  return summary.record->line_of(*side.judged);
}

/// The least in a group is its example.
IndexedCase::Bulk weight_of(Kind kind, const Change& change) {
  const std::string& id = change.latest().judged->id();
  if (kind == Kind::error_grew)
    return {-growth_of(*change.before.judged, *change.after.judged).share(), 0, id};
  if (kind == Kind::slower) return {change.speed.before / change.speed.after, 0, id};
  if (kind == Kind::faster) return {change.speed.after / change.speed.before, 0, id};
  return change.latest().judged->about().bulk();
}

class Grouper {
 public:
  Grouper(const Comparison& comparison, Pair& pair) : comparison_(comparison), pair_(pair) {}

  void take(const Change& change, bool same_inputs) {
    const auto kind = kind_of(change, same_inputs);
    if (!kind) {
      ++pair_.unchanged;
      return;
    }
    const auto [place, fresh] = places_.try_emplace({*kind, key_of(*kind, change)});
    auto& [index, least] = place->second;
    if (fresh) {
      index = pair_.groups.size();
      pair_.groups.push_back({*kind, {}, change});
    }
    Group& group = pair_.groups[index];
    group.changes.push_back(change);
    const IndexedCase::Bulk bulk = weight_of(*kind, change);
    if (!fresh && !(bulk < least)) return;
    least = bulk;
    group.example = change;
  }

 private:
  [[nodiscard]] std::string key_of(Kind kind, const Change& change) const {
    if (const CaseRef* side = witness(kind, change))
      return cause_key(*side, line_of(comparison_, change, *side));
    if (kind == Kind::unit_changed) return change.latest().judged->id();
    const CaseShape& id = change.latest().judged->shape();
    return std::string(kind == Kind::vanished || kind == Kind::added ? id.area : id.start);
  }

  const Comparison& comparison_;
  Pair& pair_;
  std::map<std::pair<Kind, std::string>, std::pair<std::size_t, IndexedCase::Bulk>> places_;
};

void compare_cases(const Comparison& comparison, Pair& pair, bool same_inputs) {
  std::unordered_map<std::string_view, CaseRef> olds;
  if (pair.before != nullptr)
    pair.before->for_each_case([&olds](const CaseRef& c) { olds.emplace(c.judged->id(), c); });
  Grouper grouper(comparison, pair);
  if (pair.after != nullptr) {
    const double drift = pair.before == nullptr ? 0
                                                : drift_of(*comparison.before, *pair.before) +
                                                      drift_of(*comparison.after, *pair.after);
    pair.after->for_each_case([&](const CaseRef& c) {
      const auto old = olds.extract(c.judged->id());
      Change change{old ? old.mapped() : CaseRef(), c};
      if (old && old.mapped().judged->timed && c.judged->timed) {
        const auto then = line_of(comparison, change, change.before).timing;
        const auto now = line_of(comparison, change, change.after).timing;
        if (then && now) change.speed = speed_change(*then, *now, drift);
      }
      grouper.take(change, same_inputs);
    });
  }
  if (pair.before != nullptr) {
    pair.before->for_each_case([&](const CaseRef& c) {
      if (olds.contains(c.judged->id())) grouper.take({c, {}}, same_inputs);
    });
  }
  std::ranges::stable_sort(pair.groups, {}, [](const Group& group) {
    return std::pair(group.kind, -std::ssize(group.changes));
  });
}

/// A search comes within about 1% of a function's worst error, so less than that says nothing.
void compare_accuracy(const Comparison& comparison, Pair& pair) {
  const std::map<FunctionKey, Accuracy> olds = accuracy_of(*comparison.before, *pair.before);
  std::multimap<double, std::string, std::greater<>> grown;
  for (const auto& [key, now] : accuracy_of(*comparison.after, *pair.after)) {
    const auto old = olds.find(key);
    // With more inputs any function would seem worse.
    if (old == olds.end() || now.worst.inputs > old->second.worst.inputs) continue;
    const double before = old->second.worst.error;
    if (now.worst.error <= (1.01 * before) + 0.001) continue;
    grown.emplace(
        now.worst.error / before,
        fmt::format("{} {} {}: from {:.4g} to {:.4g} {}, at {}", key.area, key.function, key.format,
                    before, now.worst.error, now.worst.unit, now.worst.worst_input));
  }
  for (const auto& entry : grown) pair.grown.push_back(entry.second);
}

void compare_environments(Pair& pair) {
  const Environment before = environment_of(*pair.before);
  const Environment after = environment_of(*pair.after);
  std::set<std::string_view> seen{"run", "started"};
  for (const Environment* side : {&before, &after}) {
    for (const auto& fact : *side) {
      if (!seen.insert(fact.first).second) continue;
      Difference difference{fact.first, value_in(before, fact.first), value_in(after, fact.first)};
      if (difference.before != difference.after) pair.differences.push_back(std::move(difference));
    }
  }
}

}  // namespace

std::string Pair::label() const {
  if (before == nullptr) return after->label;
  if (after == nullptr || after->label == before->label) return before->label;
  return fmt::format("{} -> {}", before->label, after->label);
}

std::size_t Pair::count(Kind kind) const {
  std::size_t sum = 0;
  for (const Group& group : groups) sum += group.kind == kind ? group.changes.size() : 0;
  return sum;
}

std::size_t Pair::count(Section section) const {
  std::size_t sum = 0;
  for (const Group& group : groups)
    sum += section_of(group.kind) == section ? group.changes.size() : 0;
  return sum;
}

std::size_t Comparison::count(Section section) const {
  std::size_t sum = 0;
  for (const Pair& pair : pairs) sum += pair.count(section);
  return sum;
}

std::string Comparison::tally() const {
  return fmt::format(
      "Passed before and failing now: {}. Newly offered and failing: {}. Vanished: {}.",
      count(Section::broken), count(Section::offered), count(Section::vanished));
}

std::size_t Comparison::regressions() const {
  std::size_t sum = 0;
  for (const Pair& pair : pairs) {
    if (pair.has_new_fault()) ++sum;
    for (const Group& group : pair.groups)
      sum += is_regression(group.kind) ? group.changes.size() : 0;
  }
  return sum;
}

std::vector<std::string> Comparison::grown() const {
  std::vector<std::string> all;
  for (const Pair& pair : pairs) {
    for (const std::string& line : pair.grown)
      all.push_back(fmt::format("{}, {}", pair.label(), line));
  }
  return all;
}

int Comparison::exit_status() const {
  if (!problems.empty()) return 2;
  return regressions() > 0 ? 1 : 0;
}

std::string Comparison::headline() const {
  constexpr std::array words{"NO REGRESSION", "REGRESSION", "INCOMPLETE"};
  std::size_t fixed = 0;
  for (const Pair& pair : pairs) fixed += pair.count(Kind::fixed);
  return fmt::format("{}: {} regressed, {} fixed. In the new run, {} failed.",
                     words.at(static_cast<std::size_t>(exit_status())),
                     counted(regressions(), "case"), fixed, after->failing);
}

std::string Comparison::gist(Kind kind, const Change& change) {
  if (kind == Kind::error_grew) {
    const auto [gauge, then, now] = growth_of(*change.before.judged, *change.after.judged);
    return fmt::format("{} {:.3g} -> {:.3g}, within {} in units of {}", gauge->check, then, now,
                       gauge->limit, gauge->unit);
  }
  if (kind == Kind::slower || kind == Kind::faster) return change.speed.text();
  const auto verdict = [](const CaseRef& c) {
    return c.judged == nullptr ? "absent" : name_of(c.judged->verdict);
  };
  if (kind == Kind::bits_changed) return fmt::format("{}, with other bits", verdict(change.after));
  std::string properties = changed_properties(change);
  if (kind == Kind::unit_changed) return properties;
  return fmt::format("{} -> {}{}{}", verdict(change.before), verdict(change.after),
                     properties.empty() ? "" : "; ", properties);
}

std::string Comparison::message(Kind kind, const Change& change) const {
  const CaseRef* side = witness(kind, change);
  if (side == nullptr) return {};
  return (side == &change.before ? "before, " : "") + line_of(*this, change, *side).message;
}

Comparison compare_runs(const Summary& before, const Summary& after,
                        const std::vector<std::string>& renames) {
  Comparison comparison{&before, &after, pair_targets(before, after, renames), {}, {}};
  for (const auto& [which, summary] : {std::pair{"old", &before}, {"new", &after}}) {
    for (const std::string& problem : summary->problems)
      comparison.problems.push_back(fmt::format("{}: {}", which, problem));
    for (const Row& row : summary->rows) {
      if (!row.given_up.empty())
        comparison.notes.push_back(fmt::format("{}: {}", which, given_up_text(row)));
      if (!row.fault.empty()) comparison.notes.push_back(fmt::format("{}: {}", which, row.fault));
    }
  }
  const auto seed = [](const Summary& s) { return s.record->runs.front().plan.settings.seed; };
  if (seed(before) != seed(after)) {
    comparison.notes.emplace_back(
        "the seeds differ, so the inputs do, and neither errors nor bits were compared");
  }
  const bool strangers = std::ranges::count(comparison.pairs, nullptr, &Pair::before) > 0;
  for (Pair& pair : comparison.pairs) {
    compare_cases(comparison, pair, seed(before) == seed(after));
    if (pair.after == nullptr) {
      comparison.notes.push_back(
          fmt::format("the target {} vanished{}", pair.label(),
                      strangers ? "; if it has another name now, give --pair OLD=NEW" : ""));
    } else if (pair.before == nullptr) {
      comparison.notes.push_back(fmt::format("the target {} is new", pair.label()));
    } else {
      compare_environments(pair);
      if (seed(before) == seed(after)) compare_accuracy(comparison, pair);
    }
  }
  const Settings& settings = after.record->runs.front().plan.settings;
  if (comparison.count(Section::vanished) > 0 &&
      (settings.budget > 0 || !settings.rerun_failed.empty())) {
    comparison.notes.push_back(
        fmt::format("the new run had {}, and a case that this left out counts as vanished",
                    settings.budget > 0 ? "a --budget" : "--rerun-failed"));
  }
  return comparison;
}

}  // namespace mathcts::compare
