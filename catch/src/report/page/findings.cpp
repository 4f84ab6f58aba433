// What did not pass, by cause: in brief for the first screen, and in full.
#include <fmt/ranges.h>

#include <algorithm>

#include "core/text.hpp"
#include "report/page/sections.hpp"
#include "report/page/writing.hpp"

namespace mathcts::page {
namespace {

constexpr std::size_t causes_at_the_top = 3;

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
    out << "<p>To run only the input that shows it:</p>";
    put_example(out, "", replay_command(smallest.part->run->plan, *smallest.part->target, input));
  }
  if (const std::string repro = cause.repro(index); !repro.empty())
    put(out,
        R"(<p>To write a small program that shows it to the vendor:</p><pre class="repro">{}</pre>)",
        repro);
  if (cause.cases.size() > 1 && !smallest.judged->surveyed) {
    if (const std::string facts = in_common(cause, usual); !facts.empty())
      put(out, R"(<p class="quiet">Its cases have in common: {}.</p>)", facts);
  }
  put(out, R"(<p class="scripted"><a href="#cases" data-show="{}">List its cases</a></p>)", index);
  out << "</details>\n";
}

std::string_view tone_of(const Library& library) {
  const auto any = [&library](auto test) { return std::ranges::any_of(library.rows, test); };
  if (library.failing > 0 ||
      any([](const Row* row) { return !row->given_up.empty() || !row->fault.empty(); }))
    return "fail";
  if (any([](const Row* row) { return row->not_run > 0; })) return "warning";
  return any([](const Row* row) { return row->counts.judged() > 0; }) ? "pass" : "unsupported";
}

/// One line for each kind of device.
void put_libraries(std::ostream& out, const std::vector<Library>& libraries) {
  std::vector<std::string> devices;
  for (const Library& library : libraries) {
    if (std::ranges::count(devices, library.devices()) == 0) devices.push_back(library.devices());
  }
  out << R"(<table class="subjects">)";
  for (const std::string& device : devices) {
    const Description& about =
        std::ranges::find(libraries, device, &Library::devices)->target().description;
    put(out, "<tr><th>{}<small>{}{}</small></th><td>", device,
        about.device.driver.empty() ? "" : "driver ", about.device.driver);
    for (std::size_t i = 0; i < libraries.size(); ++i) {
      const Library& library = libraries[i];
      if (library.devices() != device) continue;
      put(out, R"(<a class="chip {}" href="#library-{}">{}{}</a> )", tone_of(library), i,
          library.name(), library.failing > 0 ? fmt::format(": {} failed", library.failing) : "");
    }
    if (libraries.size() == 1) put(out, "<small>{}</small>", clipped(about.version_text, 300));
    out << "</td></tr>\n";
  }
  out << "</table>\n";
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

void put_overview(std::ostream& out, const Summary& summary, const std::vector<Library>& libraries,
                  const std::vector<Cause>& causes) {
  out << R"(<section id="overview">)";
  put_libraries(out, libraries);
  put_list(out, "outliers", summary.outliers);
  const auto failing =
      static_cast<std::size_t>(std::ranges::count(causes, true, &Cause::fails_run));
  for (std::size_t i = 0; i < std::min(failing, causes_at_the_top); ++i) {
    const Cause& cause = causes[i];
    out << R"(<p class="headline">)";
    put_badge(out, cause.verdict);
    put(out,
        R"(<a href="#cause-{}">{}</a> <span class="quiet">{} on {}</span><small>{}</small></p>)", i,
        cause.title(), counted(cause.cases.size(), "case"), cause.targets(),
        clipped(first_line(summary.record->line_of(*cause.smallest.judged).message), 300));
  }
  out << "<p>";
  if (failing > 0) {
    put(out,
        R"(<a href="#findings">Findings</a> has {} of failure, with the commands to replay and report {}. )",
        counted(failing, "cause"), failing == 1 ? "it" : "them");
  }
  const auto excused = [&causes](Verdict verdict) {
    return static_cast<std::size_t>(std::ranges::count_if(
        causes, [verdict](const Cause& one) { return one.verdict == verdict && !one.fails_run; }));
  };
  if (excused(Verdict::known_failure) + excused(Verdict::warning) > 0) {
    put(out, R"(The run also met <a href="#findings">{} and {}</a>, which do not fail it. )",
        counted(excused(Verdict::known_failure), "known fault"),
        counted(excused(Verdict::warning), "kind") + " of warning");
  }
  out << R"(The verdict covers only what ran: see <a href="#untested">Not tested</a>.</p></section>)"
         "\n";
}

}  // namespace mathcts::page
