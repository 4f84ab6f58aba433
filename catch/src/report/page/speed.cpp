// A benchmark's table of times, and the points of its plots.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "mathcts/area.hpp"
#include "report/case_index.hpp"
#include "report/page/sections.hpp"
#include "report/page/writing.hpp"
#include "run/timing.hpp"

namespace mathcts::page {
namespace {

/// A merge of many machines would pass the page's size.
constexpr std::size_t most_cases = 6000;

constexpr std::array other_phases{"plan", "replan", "first", "upload", "download"};

struct Timed {
  const Row* row;
  const IndexedCase* about;
  CaseLine line;
  Timing timing;
};

/// In the order of their series and sizes, with the targets of one case together.
std::vector<Timed> timed_cases(const Summary& summary) {
  std::vector<Timed> all;
  for (const Row& row : summary.rows) {
    row.for_each_case([&](const CaseRef& c) {
      if (!c.judged->timed || all.size() == most_cases) return;
      const CaseLine line = summary.record->line_of(*c.judged);
      if (line.timing) all.push_back({&row, &c.judged->about(), line, *line.timing});
    });
  }
  std::ranges::stable_sort(all, {}, [](const Timed& t) {
    // A function's size is how many values a call has, which differs between devices.
    return std::tuple(t.timing.series, t.timing.values > 0 ? 0 : t.timing.size, t.line.id);
  });
  return all;
}

/// The error that was measured, with its unit. An exact routine has none.
std::optional<std::pair<double, std::string>> error_of(const IndexedCase& about,
                                                       const CaseLine& line) {
  if (!line.survey.worst_input.empty()) return std::pair(line.survey.error, std::string("ULP"));
  if (about.area == nullptr) return std::nullopt;
  for (const Check& check : about.area->checks) {
    const auto found = std::ranges::find(line.findings, check.name, &Finding::check);
    if (check.unit == count_unit || found == line.findings.end()) continue;
    if (const std::optional<double> error = found->error) return std::pair(*error, found->unit);
  }
  return std::nullopt;
}

void put_row(std::ostream& out, const Timed& timed, bool phases) {
  const Speed speed = speed_of(timed.timing);
  put(out, "<tr><td><code>{}</code></td><td>{}</td>", timed.line.id, timed.row->label);
  std::vector<std::string> cells{
      duration_text(speed.seconds), fmt::format("{:.1f}%", 100 * speed.spread), rate_text(speed),
      fmt::format("{:.1f}", speed.gbytes), fmt::format("{:.0f}%", 100 * speed.share_of_copy)};
  for (const char* phase : std::span(other_phases).first(phases ? other_phases.size() : 0)) {
    const auto found = timed.timing.phases.find(phase);
    cells.push_back(found == timed.timing.phases.end() ? "" : duration_text(median(found->second)));
  }
  for (const std::string& cell : cells) put(out, R"(<td class="number">{}</td>)", cell);
  out << "</tr>\n";
}

void put_table(std::ostream& out, std::string_view area, std::span<const Timed> cases) {
  const bool phases = cases.front().timing.phases.contains("plan");
  std::vector headings{"median", "spread", "rate", "GB/s", "of copy"};
  if (phases) headings.insert(headings.end(), other_phases.begin(), other_phases.end());
  put(out, R"(<details class="times"><summary>The times of {}</summary><table><thead><tr>)", area);
  out << "<th>Case</th><th>Target</th>";
  for (const char* heading : headings) put(out, R"(<th class="number">{}</th>)", heading);
  out << "</tr></thead>\n";
  for (const Timed& timed : cases) put_row(out, timed, phases);
  out << "</table></details>\n";
}

}  // namespace

bool has_speed(const Summary& summary) {
  bool any = false;
  for (const Row& row : summary.rows)
    row.for_each_case([&any](const CaseRef& c) { any = any || c.judged->timed; });
  return any;
}

void put_speed(std::ostream& out, const Summary& summary) {
  out << R"(<section id="speed"><h2>Speed</h2><p class="quiet">Only a right answer has a time. )"
         R"(The median is of one call, and the spread is the interquartile range.</p>)"
         R"(<div id="speed-plots" class="scripted"></div>)";
  const std::vector<Timed> all = timed_cases(summary);
  for (auto first = all.begin(); first != all.end();) {
    const std::string_view area = first->about->shape->area;
    const auto last = std::find_if(
        first, all.end(), [area](const Timed& timed) { return timed.about->shape->area != area; });
    put_table(out, area, {first, last});
    first = last;
  }
  if (all.size() == most_cases)
    put(out, "<p>This page stops at {} times; results.jsonl has all.</p>", most_cases);
  out << "</section>\n";
}

Json speed_data(const Summary& summary) {
  Json points = Json::array();
  for (const auto& [row, about, line, timing] : timed_cases(summary)) {
    const CaseShape& id = *about->shape;
    const Speed speed = speed_of(timing);
    const auto [rate, unit] = speed.gflops > 0    ? std::pair(speed.gflops, "GFLOP/s")
                              : speed.gvalues > 0 ? std::pair(speed.gvalues, "Gvalue/s")
                                                  : std::pair(speed.gbytes, "GB/s");
    const auto rate_at = [&, amount = rate * speed.seconds](double share) {
      return amount / quantile(timing.phases.at("steady"), share);
    };
    Json point{{"id", line.id},
               {"target", row->label},
               {"group", fmt::format("{} {}", id.area, id.format)},
               {"series", timing.series},
               {"x", timing.values > 0 ? Json(id.operation) : Json(timing.size)},
               {"rates", {rate_at(0.75), rate, rate_at(0.25)}},
               {"unit", unit}};
    if (const auto error = error_of(*about, line))
      point.update({{"error", error->first}, {"errorUnit", error->second}});
    points.push_back(std::move(point));
  }
  return points;
}

}  // namespace mathcts::page
