#include "report/waiver.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "core/text.hpp"
#include "report/causes.hpp"
#include "report/markup.hpp"

namespace mathcts {
namespace {

/// Fewer cases than this say too little about a region, and are named one by one.
constexpr std::size_t least_for_a_glob = 8;

/// All that a profile can tell targets apart by.
using Identity = std::array<std::string, 4>;

Identity identity_of(const Target& target) {
  return {target.runtime, target.description.version, target.description.device.name,
          target.description.kernels};
}

/// One check, broken for one cause.
struct Draft {
  Identity identity;
  std::string check;
  std::map<std::string_view, const CaseShape*> ids{};
  std::unordered_set<const Judged*> cases{};
  std::optional<double> largest{};
  std::set<std::string> symptoms{};  ///< Has an empty one if the journal lacks a case's.
  Region region{};
  IndexedCase::Bulk least{};
  CaseRef smallest{};
};

/// The cases that ran on targets of one identity, by area, operation and precision.
using Neighbours = std::map<std::string_view, std::vector<CaseRef>>;

void add(Draft& draft, const CaseRef& c, const CaseLine& line, const Finding& finding) {
  // Of a function's many inputs, the journal has only the worst one's symptom.
  const auto shown = line.symptoms.find(finding.check);
  if (shown == line.symptoms.end() || c.judged->surveyed) {
    draft.symptoms.emplace();
  } else {
    draft.symptoms.insert(shown->second.begin(), shown->second.end());
  }

  if (const IndexedCase::Bulk bulk = c.judged->about().bulk();
      draft.ids.empty() || bulk < draft.least) {
    draft.least = bulk;
    draft.smallest = c;
  }
  draft.ids.emplace(c.judged->id(), &c.judged->shape());
  draft.cases.insert(c.judged);
  draft.largest = std::max(draft.largest, finding.error);
  draft.region.add(c.judged->about().facts());
}

std::vector<Draft> drafts_of(const Summary& summary) {
  std::vector<Draft> drafts;
  for (const Cause& cause : find_causes(summary)) {
    if (!always_fails(cause.verdict)) continue;
    std::map<std::pair<Identity, std::string>, Draft> by_check;
    for (const CaseRef& c : cause.cases) {
      const Identity identity = identity_of(*c.part->target);
      const CaseLine line = summary.record->line_of(*c.judged);
      for (const Finding& finding : line.findings) {
        if (!always_fails(finding.outcome)) continue;
        add(by_check.try_emplace({identity, finding.check}, Draft{identity, finding.check})
                .first->second,
            c, line, finding);
      }
    }
    for (auto& entry : by_check) drafts.push_back(std::move(entry.second));
  }
  return drafts;
}

/// True if, with the draft's region, the glob takes in a case that is not the draft's.
bool overreaches(const std::string& glob, const Draft& draft, const std::vector<CaseRef>& near) {
  return std::ranges::any_of(near, [&](const CaseRef& c) {
    const std::string& id = c.judged->id();
    if (draft.ids.contains(id) || !glob_matches(glob, id)) return false;
    return c.judged->about().area == nullptr || draft.region.holds(c.judged->about().facts());
  });
}

std::string region_lines(const Draft& draft, Neighbours& neighbours) {
  std::map<std::string, std::vector<std::string_view>> by_shape;
  for (const auto& [id, shape] : draft.ids) by_shape[shape->glob].push_back(id);
  // The facts of a function's case say nothing of its inputs, so they would not bound a glob.
  const bool bounded = !draft.region.ranges().empty() && !draft.smallest.judged->surveyed;
  std::vector<std::string> patterns;
  bool globbed = false;
  for (const auto& [glob, ids] : by_shape) {
    if (bounded && ids.size() >= least_for_a_glob &&
        !overreaches(glob, draft, neighbours[draft.ids.at(ids.front())->start])) {
      patterns.push_back(in_quotes(glob));
      globbed = true;
    } else {
      for (const std::string_view id : ids) patterns.push_back(in_quotes(literal_glob(id)));
    }
  }
  std::string text = fmt::format("cases = [\n  {},\n]\n", fmt::join(patterns, ",\n  "));
  if (!globbed) return text;
  for (const auto& [fact, least, most] : draft.region.ranges()) {
    text += least == most ? fmt::format("where.{} = {}\n", fact, least)
                          : fmt::format("where.{} = [{}, {}]\n", fact, least, most);
  }
  return text;
}

/// The targets of the same identity on which one of the draft's cases did not fail so.
std::set<std::string> spared_by(const Draft& draft, Neighbours& neighbours) {
  std::set<std::string_view> starts;
  for (const auto& entry : draft.ids) starts.insert(entry.second->start);
  std::set<std::string> labels;
  for (const std::string_view start : starts) {
    for (const CaseRef& c : neighbours[start]) {
      if (!draft.cases.contains(c.judged) && draft.ids.contains(c.judged->id()))
        labels.insert(c.row->label);
    }
  }
  return labels;
}

/// To three digits, and never less.
std::string rounded_up(double error) {
  std::string text = fmt::format("{:.3g}", error);
  if (parse_number<double>(text) >= error) return text;
  return fmt::format("{:.3g}", error + (std::pow(10.0, std::floor(std::log10(error)) - 2) / 2));
}

std::string entry_of(const Record& record, const Draft& draft, Neighbours& neighbours) {
  const auto& [runtime, version, device, kernels] = draft.identity;
  std::string text =
      fmt::format("\n# {}. The smallest:\n#   $ {}\n", counted(draft.ids.size(), "case"),
                  one_line(draft.smallest.replay()));
  for (const std::string& line :
       split(clipped(record.line_of(*draft.smallest.judged).message, 2000), "\n"))
    text += fmt::format("#   {}\n", one_line(clipped(line, 400)));
  if (draft.smallest.judged->surveyed)
    text += "# This covers every input of these cases. Add a `where` for the inputs at fault.\n";
  if (version == "0") text += "# The library gives no version, so this covers any build of it.\n";
  const std::set<std::string> spared = spared_by(draft, neighbours);
  if (!spared.empty()) {
    text += fmt::format(
        "# It did not fail so on {}, with the same software and kind of device. Suspect the "
        "hardware.\n",
        one_line(clipped(fmt::format("{}", fmt::join(spared, ", ")), 200)));
  }

  text += fmt::format("[[known_failure]]\nruntime = {}\n", in_quotes(literal_glob(runtime)));
  if (!trim(device).empty()) {
    // A profile drops the blanks around a value, and some devices' names have them.
    const std::string_view name = trim(device);
    text += fmt::format(
        "device = {}\n",
        in_quotes(name == device ? literal_glob(name) : '*' + literal_glob(name) + '*'));
  }
  if (!kernels.empty()) text += fmt::format("kernels = {}\n", in_quotes(literal_glob(kernels)));
  text += fmt::format("versions = [{0}, {0}]\ncheck = {1}\n", in_quotes(version),
                      in_quotes(draft.check));
  if (!draft.symptoms.contains("")) {
    std::vector<std::string> quoted(draft.symptoms.size());
    std::ranges::transform(draft.symptoms, quoted.begin(), in_quotes);
    text += fmt::format("symptom = [{}]\n", fmt::join(quoted, ", "));
  }
  text += region_lines(draft, neighbours);
  if (draft.largest) text += fmt::format("max_error = {}\n", rounded_up(*draft.largest));
  if (!spared.empty()) text += "intermittent = true\n";
  return text + "reason = \"\"\n";
}

}  // namespace

std::string draft_waivers(const Summary& summary) {
  const std::vector<Draft> drafts = drafts_of(summary);
  if (drafts.empty()) return {};
  std::map<Identity, Neighbours> neighbours;
  for (const Row& row : summary.rows) {
    row.for_each_case([&neighbours](const CaseRef& c) {
      if (c.judged->verdict == Verdict::unsupported) return;
      neighbours[identity_of(*c.part->target)][c.judged->shape().start].push_back(c);
    });
  }
  std::string text = fmt::format(
      "# {}.\n# Confirm each fault with a program that uses only the vendor's API, then give its "
      "reason.\n# mathcts refuses an entry without one.\nformat = 1\n",
      one_line(summary.byline()));
  for (const Draft& draft : drafts)
    text += entry_of(*summary.record, draft, neighbours[draft.identity]);
  return text;
}

}  // namespace mathcts
