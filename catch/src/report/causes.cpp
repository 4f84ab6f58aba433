#include "report/causes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <unordered_map>

#include "core/text.hpp"
#include "judge/rule.hpp"

namespace mathcts {
namespace {

constexpr std::size_t names_shown = 8;

/// The entry that allows the case's fault or knows of it. A failure names only its limit.
const RuleNote* excuse_of(const Target& target, const CaseLine& line) {
  const Finding* finding = line.deciding();
  const bool excused = line.verdict == Verdict::warning || line.verdict == Verdict::known_failure;
  if (!excused || finding == nullptr) return nullptr;
  const auto rule = std::ranges::find_if(target.rules, [finding](const RuleNote& note) {
    return citation(note.origin, note.provisional) == finding->rule;
  });
  return rule == target.rules.end() ? nullptr : &*rule;
}

/// What tells one fault from another, where no profile entry does.
std::string sign_of(const IndexedCase& c, const CaseLine& line) {
  if (!line.cause.empty()) return fmt::format("{} {}", line.check, line.cause);
  const Finding* finding = line.deciding();
  return fmt::format("{} {}", finding != nullptr && finding->error ? "error" : line.check,
                     c.area != nullptr && c.area->operations_share_code ? "" : c.shape->operation);
}

template <class Names>
std::string listed(const Names& names) {
  std::vector<std::string> shown(names.begin(), names.end());
  if (shown.size() > names_shown) {
    shown.resize(names_shown);
    shown.back() = fmt::format("{} more", names.size() - names_shown + 1);
  }
  return fmt::format("{}", fmt::join(shown, ", "));
}

}  // namespace

std::string Cause::title() const {
  return fmt::format("{}: {}{}{} {} ({})", smallest.part->target->runtime, listed(checks),
                     checks.empty() ? "" : " in ", smallest.judged->shape().area,
                     listed(operations), listed(precisions));
}

std::string Cause::targets() const {
  std::map<const Row*, std::size_t> counts;
  for (const CaseRef& c : cases) ++counts[c.row];
  if (counts.size() == 1) return smallest.row->label;
  std::vector<std::string> names;
  names.reserve(counts.size());
  for (const auto& [row, count] : counts)
    names.push_back(fmt::format("{} ({})", row->label, count));
  return listed(names);
}

std::string Cause::repro(std::size_t position) const {
  if (verdict == Verdict::unsupported || verdict == Verdict::unexpected_pass) return "";
  return smallest.repro(smallest.judged->id(), fmt::format("repro-{}", position + 1));
}

std::string cause_key(const CaseRef& c, const CaseLine& line) {
  const std::string& area = c.judged->shape().area;
  if (line.verdict == Verdict::unsupported) return fmt::format("{}\n{}", area, line.cause);
  const RuleNote* excuse = excuse_of(*c.part->target, line);
  return fmt::format("{}\n{}\n{}\n{}", name_of(line.verdict), c.part->target->runtime, area,
                     excuse == nullptr ? sign_of(c.judged->about(), line) : excuse->source);
}

std::vector<Cause> find_causes(const Summary& summary) {
  std::vector<Cause> causes;
  std::vector<IndexedCase::Bulk> least;
  std::unordered_map<std::string, std::size_t> places;
  const auto take = [&](const CaseRef& c) {
    const Judged& judged = *c.judged;
    if (judged.verdict == Verdict::pass) return;
    const CaseLine line = summary.record->line_of(judged);
    const auto [place, fresh] = places.emplace(cause_key(c, line), causes.size());

    const IndexedCase::Bulk bulk = judged.about().bulk();
    Cause& cause = fresh ? causes.emplace_back() : causes[place->second];
    if (fresh) {
      cause.verdict = judged.verdict;
      cause.fails_run = c.row->plan().settings.fails_run(judged.verdict);
      least.push_back(bulk);
    }
    if (fresh || bulk < least[place->second]) {
      least[place->second] = bulk;
      cause.smallest = c;
      cause.excuse = excuse_of(*c.part->target, line);
    }
    cause.cases.push_back(c);
    if (judged.verdict != Verdict::unsupported) cause.region.add(judged.about().facts());
    if (!line.check.empty()) cause.checks.insert(line.check);
    cause.operations.insert(judged.shape().operation);
    cause.precisions.insert(judged.shape().format);
  };
  for (const Row& row : summary.rows) row.for_each_case(take);
  std::ranges::stable_sort(causes, std::greater{}, [](const Cause& cause) {
    return std::tuple(cause.fails_run, cause.verdict, cause.cases.size());
  });
  return causes;
}

}  // namespace mathcts
