// What did not pass, and what was not tested, each by cause.
#include <fmt/ranges.h>

#include <algorithm>

#include "core/text.hpp"
#include "report/page/sections.hpp"
#include "report/page/writing.hpp"

namespace mathcts::page {
namespace {

using Ranges = std::map<std::string, std::pair<double, double>>;

/// The range of each fact over some thousands of a row's cases that ran.
Ranges usual_ranges(const Row& row) {
  const std::size_t step = (row.counts.judged() / 4000) + 1;
  Ranges ranges;
  std::size_t seen = 0;
  row.for_each_case([&](const CaseRef& c) {
    if (c.judged->verdict == Verdict::unsupported || seen++ % step != 0) return;
    for (const auto& [fact, value] : c.judged->about().facts()) {
      auto& [least, most] = ranges.try_emplace(fact, value, value).first->second;
      least = std::min(least, value);
      most = std::max(most, value);
    }
  });
  return ranges;
}

/// The words of their ids and the facts that all of a cause's cases have.
std::string in_common(const Cause& cause, const Ranges& usual) {
  std::vector<std::string> shared = cause.smallest.judged->shape().words;
  for (const CaseRef& c : cause.cases) {
    if (shared.empty()) break;
    const std::vector<std::string>& parts = c.judged->shape().words;
    std::erase_if(shared,
                  [&parts](const auto& part) { return std::ranges::count(parts, part) == 0; });
  }
  for (const auto& [fact, least, most] : cause.region.ranges()) {
    const auto all = usual.find(fact);
    const bool varies = all != usual.end() && all->second.first < all->second.second;
    if (least < most && fact == "size") shared.push_back(fmt::format("size {} to {}", least, most));
    if (least == most && least != 0 && varies) shared.push_back(fmt::format("{} {}", fact, least));
  }
  return fmt::format("{}", fmt::join(shared, ", "));
}

void put_cause(std::ostream& out, const Record& record, const Cause& cause, std::size_t index,
               const Ranges& usual) {
  const CaseRef& smallest = cause.smallest;
  put(out, R"(<details class="cause {0}" id="cause-{1}" data-cause="{1}"{2}><summary>)",
      name_of(cause.verdict), index, cause.fails_run ? " open" : "");
  put_badge(out, cause.verdict);
  put(out, R"(<b>{}</b> <span class="quiet">{} on {}</span>)", cause.title(),
      counted(cause.cases.size(), "case"), cause.targets());
  if (const RuleNote* rule = cause.excuse) {
    put(out, "<small>{} ({}{})</small>", clipped(rule->source, 2000), rule->origin,
        rule->provisional ? ", provisional" : "");
  }
  put(out, "</summary><p>Smallest case: <code>{}</code></p>", smallest.judged->id());
  const CaseLine line = record.line_of(*smallest.judged);
  const std::string& message = line.message;
  // A case of many inputs has a line for each region, and the first is this cause's.
  put_example(out, smallest.judged->surveyed ? first_line(message) : message, smallest.replay());
  const std::string input = line.deciding() == nullptr ? "" : line.deciding()->evidence.alone;
  if (!input.empty() && input != smallest.judged->id()) {
    out << "<p>One input of it:</p>";
    put_example(out, "", replay_command(smallest.part->run->plan, *smallest.part->target, input));
  }
  if (cause.cases.size() > 1 && !smallest.judged->surveyed) {
    if (const std::string facts = in_common(cause, usual); !facts.empty())
      put(out, R"(<p class="quiet">Its cases have in common: {}.</p>)", facts);
  }
  put(out, R"(<p class="scripted"><a href="#cases" data-show="{}">List its cases</a></p>)", index);
  out << "</details>\n";
}

/// What the options and the profiles left out before anything ran.
std::vector<std::string> left_out(const Summary& summary) {
  const Settings& settings = summary.record->runs.front().plan.settings;
  std::vector<std::string> items;
  const auto say = [&items](const std::string& item) {
    if (std::ranges::count(items, item) == 0) items.push_back(item);
  };
  for (const Row& row : summary.rows) {
    if (row.not_run == 0) continue;
    say(fmt::format("{} on {}: {}.", counted(row.not_run, "case"), row.label,
                    row.given_up.empty() ? "the run did not finish" : "the target was given up"));
  }
  if (summary.gpus == 0) say("Any GPU.");
  if (!settings.tags.empty()) say(fmt::format("Whatever --tags {} leaves out.", settings.tags));
  if (settings.level != Level::full)
    say(fmt::format("The cases of the levels above {}.", name_of(settings.level)));
  for (const RunRecord& run : summary.record->runs) {
    if (run.plan.open_selection) say("Whatever the filter of ctest or Catch2 left out.");
    if (!run.plan.settings.targets.empty()) say("The targets that --target did not name.");
    for (const Absence& absence : run.plan.absent) {
      say(fmt::format("{}: {}{}", absence.runtime, absence.why,
                      absence.how.empty() ? "" : "; " + absence.how));
    }
    for (const Target& target : run.plan.targets) {
      for (const RuleNote& rule : target.rules) {
        if (rule.kind != "sample" || rule.says.find(name_of(settings.level)) == std::string::npos)
          continue;
        say(fmt::format("{} runs only {} ({}): {}", target.runtime, rule.says, rule.origin,
                        rule.source));
      }
    }
  }
  return items;
}

}  // namespace

void put_findings(std::ostream& out, const Summary& summary, const std::vector<Cause>& causes) {
  out << R"(<section id="findings"><h2>Findings, by cause</h2><p id="filtered" hidden></p>)";
  const Allowance room(out, 1'200'000);
  std::map<std::string, Ranges> usual;
  std::size_t found = 0;
  std::size_t omitted = 0;
  for (std::size_t i = 0; i < causes.size(); ++i) {
    const Cause& cause = causes[i];
    if (cause.verdict == Verdict::unsupported && !cause.fails_run) continue;
    ++found;
    if (room.spent()) {
      ++omitted;
      continue;
    }
    const Row& row = *cause.smallest.row;
    if (!usual.contains(row.target().runtime)) usual[row.target().runtime] = usual_ranges(row);
    put_cause(out, *summary.record, cause, i, usual[row.target().runtime]);
  }
  if (found == 0) out << "<p>No case failed, warned, or met a known failure.</p>";
  if (omitted > 0)
    put(out, "<p>junit.xml has the cases of {}.</p>", counted(omitted, "more cause"));
  out << "</section>\n";
}

void put_untested(std::ostream& out, const Summary& summary, const std::vector<Cause>& causes) {
  out << R"(<section id="untested"><h2>Not tested</h2>)";
  put_list(out, "plain", left_out(summary));
  const Allowance room(out, 300'000);
  bool begun = false;
  for (std::size_t i = 0; i < causes.size(); ++i) {
    const Cause& cause = causes[i];
    if (cause.verdict != Verdict::unsupported) continue;
    if (!std::exchange(begun, true)) {
      out << R"(<table><thead><tr><th class="number">Cases</th><th>Target</th><th>Area</th>)"
             "<th>Why they are unsupported</th></tr></thead>\n";
    }
    if (room.spent()) {
      out << R"(<tr><td colspan="4">junit.xml has the other reasons.</td></tr>)";
      break;
    }
    put(out,
        R"(<tr data-cause="{0}"><td class="number"><a href="#cases" data-show="{0}">{1}</a></td>)"
        "<td>{2}</td><td>{3}</td><td>{4}</td></tr>\n",
        i, cause.cases.size(), cause.targets(), cause.smallest.judged->shape().area,
        clipped(summary.record->line_of(*cause.smallest.judged).message, 500));
  }
  out << (begun ? "</table>" : "") << "</section>\n";
}

}  // namespace mathcts::page
