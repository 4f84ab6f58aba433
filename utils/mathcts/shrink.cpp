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

bool alike(const Finding& a, const Finding& b) {
  return a.outcome == b.outcome && a.check == b.check && a.symptom == b.symptom &&
         a.evidence.cause == b.evidence.cause;
}

}  // namespace

Result examine_alone(Supervisor& supervisor, const AnyCase& c) {
  std::optional<Result> result = supervisor.examine(c);
  if (!result) {
    throw Error(
        fmt::format("{} could not be run on {}: {}", c.id, supervisor.target().name,
                    supervisor.given_up().empty() ? supervisor.obstacle() : supervisor.given_up()));
  }
  // A failure may have damaged the process, and then the next case would fail for that.
  supervisor.end_entry();
  return *result;
}

std::vector<Failure> shrink(Supervisor& supervisor, const AnyCase& given, const Result& first,
                            std::chrono::seconds patience) {
  if (first.findings.empty() || first.findings.front().outcome == Verdict::pass) return {};
  std::vector<Failure> way{{given, first, first.findings.front()}};

  std::set<std::string> tried{given.id};
  StatusLine line;
  const auto deadline = std::chrono::steady_clock::now() + patience;
  bool late = false;
  const auto takes_over = [&](const std::string& id) {
    late = std::chrono::steady_clock::now() > deadline;
    if (late) return false;
    std::optional<AnyCase> c = tried.contains(id) ? std::nullopt : valid_case(id);
    if (!c || !tried.insert(c->id).second || (c->degenerate && !given.degenerate)) return false;
    line.show(fmt::format("shrinking: {}", id));
    const Result result = examine_alone(supervisor, *c);
    Finding wanted = way.back().finding;
    // That symptom also stands for a mix of others, and then the input that it names has its own.
    const bool mixed = wanted.symptom == name_of(Symptom::wrong) && id == wanted.evidence.alone;
    const auto same = std::ranges::find_if(result.findings, [&](const Finding& finding) {
      if (mixed) wanted.symptom = finding.symptom;
      return alike(finding, wanted);
    });
    if (result.verdict != first.verdict || same == result.findings.end()) return false;
    way.push_back({std::move(*c), result, *same});
    return true;
  };
  for (bool smaller = true; smaller;) {
    const Failure& last = way.back();
    std::vector<std::string> ids = last.c.area->cases.simpler(last.c);
    if (!last.finding.evidence.alone.empty()) ids.insert(ids.begin(), last.finding.evidence.alone);
    smaller = std::ranges::any_of(ids, takes_over);
  }
  line.clear();
  const Finding& kept = way.back().finding;
  fmt::print("shrunk on {} in {}, keeping the check '{}'{}:\n  {}\n  {}\n",
             supervisor.target().name, counted(tried.size(), "run"), kept.check,
             kept.symptom.empty() ? "" : fmt::format(" and the symptom '{}'", kept.symptom),
             given.id,
             way.size() == 1 ? "no smaller case that was tried fails in that way"
                             : "to " + way.back().c.id);
  if (late) {
    fmt::print("  It stopped after {} seconds. `mathcts check --shrink` goes on to the end.\n",
               patience.count());
  }
  return way;
}

void add_shrunk_cases(const Plan& plan, std::vector<Test>& tests) {
  const RunFolder run = RunFolder::begin(plan);
  const std::vector<Test> given = tests;
  for (const Entry& entry : plan.entries) {
    Supervisor supervisor(run, plan.target(entry.target), [](const std::string& /*note*/) {});
    std::vector<std::string>& ids = std::ranges::find(tests, entry.test, &Test::name)->ids;
    for (const std::string& id : std::ranges::find(given, entry.test, &Test::name)->ids) {
      const AnyCase c = parse_case(id);
      const std::vector<Failure> way = shrink(supervisor, c, examine_alone(supervisor, c));
      if (!way.empty() && std::ranges::count(ids, way.back().c.id) == 0)
        ids.push_back(way.back().c.id);
    }
    supervisor.dismiss_worker();
  }
}

}  // namespace mathcts
