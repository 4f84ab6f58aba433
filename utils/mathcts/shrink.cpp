#include "shrink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/areas.hpp"
#include "core/text.hpp"
#include "status_line.hpp"
#include "supervision/supervisor.hpp"

namespace mathcts {
namespace {

/// Nothing if the area does not have it.
std::optional<AnyCase> valid_case(const std::string& id) {
  try {
    return parse_case(id);
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// Empty if the case does not fail.
std::string shrink(Supervisor& supervisor, const std::string& start, const std::string& target) {
  AnyCase smallest = parse_case(start);
  const std::optional<Result> first = supervisor.examine(smallest);
  if (!first || (!always_fails(first->verdict) && first->verdict != Verdict::known_failure &&
                 first->verdict != Verdict::warning))
    return "";
  Finding shown = first->findings.front();

  std::set<std::string> tried{start};
  StatusLine line;
  const auto takes_over = [&](const std::string& id) {
    std::optional<AnyCase> c = tried.contains(id) ? std::nullopt : valid_case(id);
    if (!c || !tried.insert(c->id).second) return false;
    line.show(fmt::format("shrinking: {}", id));
    const std::optional<Result> result = supervisor.examine(*c);
    if (!result)
      throw Error(
          fmt::format("cannot go on shrinking {} on {}: {} could not be run", start, target, id));
    const auto alike = std::ranges::find_if(result->findings, [&](const Finding& finding) {
      return finding.outcome == shown.outcome && finding.check == shown.check;
    });
    if (result->verdict != first->verdict || alike == result->findings.end()) return false;
    shown = *alike;
    smallest = std::move(*c);
    return true;
  };
  for (bool smaller = true; smaller;) {
    std::vector<std::string> ids = smallest.area->cases.simpler(smallest);
    if (!shown.evidence.alone.empty()) ids.insert(ids.begin(), shown.evidence.alone);
    smaller = std::ranges::any_of(ids, takes_over);
  }
  line.clear();
  fmt::print("shrunk on {}, keeping {} of {}, after {}:\n  {}\n  {}\n", target,
             name_of(first->verdict), shown.check, counted(tried.size(), "case"), start,
             smallest.id == start ? "no smaller case fails in that way" : "to " + smallest.id);
  return smallest.id;
}

}  // namespace

void add_shrunk_cases(const Plan& plan, std::vector<Test>& tests) {
  const RunFolder run = RunFolder::begin(plan);
  const std::vector<Test> given = tests;
  for (const Entry& entry : plan.entries) {
    Supervisor supervisor(run, plan.target(entry.target), [](const std::string& /*note*/) {});
    std::vector<std::string>& ids = std::ranges::find(tests, entry.test, &Test::name)->ids;
    for (const std::string& id : std::ranges::find(given, entry.test, &Test::name)->ids) {
      const std::string smallest = shrink(supervisor, id, entry.target);
      if (!smallest.empty() && std::ranges::count(ids, smallest) == 0) ids.push_back(smallest);
    }
    supervisor.dismiss_worker();
  }
}

}  // namespace mathcts
