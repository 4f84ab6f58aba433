// Targets against areas. A cell opens into its operations and precisions.
#include <fmt/ranges.h>

#include <algorithm>

#include "core/text.hpp"
#include "report/page/sections.hpp"
#include "report/page/writing.hpp"

namespace mathcts::page {
namespace {

struct Cell {
  Counts counts;
  std::size_t not_run = 0;
  std::map<std::string_view, std::pair<const CaseShape*, Counts>> by_start;
};

using Line = std::map<std::string_view, Cell>;

Line line_of(const Row& row) {
  Line line;
  row.for_each_case([&line](const CaseRef& c) {
    const CaseShape& id = c.judged->shape();
    Cell& cell = line[id.area];
    cell.counts.add(c.judged->verdict);
    auto& [shape, counts] = cell.by_start[id.start];
    shape = &id;
    counts.add(c.judged->verdict);
  });
  for (const Part& part : row.parts) {
    for (std::size_t i = 0; i < part.run->entries.size(); ++i) {
      const Entry& entry = part.run->plan.entries[i];
      if (entry.target != part.target->name || entry.tags.empty()) continue;
      if (const std::size_t missing = part.run->missing(i); missing > 0)
        line[entry.tags.front()].not_run += missing;
    }
  }
  return line;
}

/// Unsupported only if nothing ran.
Verdict worst_of(const Counts& counts) {
  for (std::size_t i = verdict_count; i-- > 0;) {
    const auto verdict = static_cast<Verdict>(i);
    if (counts[verdict] > 0 && verdict != Verdict::unsupported) return verdict;
  }
  return Verdict::unsupported;
}

std::string counts_text(const Counts& counts) {
  std::vector<std::string> parts;
  for (const Verdict verdict : table_verdicts) {
    if (counts[verdict] > 0)
      parts.push_back(fmt::format("{} {}", counts[verdict], name_of(verdict)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

void put_cell(std::ostream& out, const Row& row, const Cell& cell, const std::string& anchor) {
  std::size_t failing = 0;
  for (const Verdict verdict : table_verdicts)
    failing += row.plan().settings.fails_run(verdict) ? cell.counts[verdict] : 0;
  std::string_view kind = cell.counts.judged() == 0 ? "unsupported" : "pass";
  std::string words = cell.counts.judged() == 0 ? "none judged" : "pass";
  if (failing > 0 || cell.not_run > 0) {
    kind = failing > 0 ? "fail" : "warning";
    words = failing > 0 ? fmt::format("{} failed", failing) : "unfinished";
  }
  put(out, R"(<td class="{}"><a href="#{}"><b>{}</b>)", kind, anchor, words);
  for (const Verdict verdict : table_verdicts) {
    if (cell.counts[verdict] == 0) continue;
    put(out, R"(<span class="count {0}">{1} {0}</span> )", name_of(verdict), cell.counts[verdict]);
  }
  if (cell.not_run > 0) put(out, R"(<span class="count fail">{} not run</span>)", cell.not_run);
  out << "</a></td>";
}

void put_detail(std::ostream& out, const Row& row, std::string_view area, const Cell& cell,
                const std::string& anchor, bool whole) {
  put(out,
      R"(<div class="detail" id="{0}" data-target="{1}">)"
      R"(<a class="close" href="#results">Close</a><h3>{2} on {1}</h3>)",
      anchor, row.label, area);
  std::vector<std::pair<const CaseShape*, Counts>> chips;
  chips.reserve(cell.by_start.size());
  for (const auto& entry : cell.by_start) chips.push_back(entry.second);
  std::ranges::stable_sort(chips, std::greater{}, [](const auto& chip) {
    return std::pair(chip.second.judged() > 0, worst_of(chip.second));
  });
  for (const auto& [shape, counts] : chips) {
    if (!whole) break;

    const Verdict worst = worst_of(counts);
    put(out,
        R"(<a class="chip {}" href="#cases" data-search="{}" title="{}">{} {} <i>{} {}</i></a>)",
        name_of(worst), shape->start, counts_text(counts), shape->operation, shape->format,
        counts[worst], name_of(worst));
  }
  out << "</div>\n";
}

}  // namespace

void put_matrix(std::ostream& out, const Summary& summary) {
  std::vector<Line> lines;
  std::set<std::string_view> areas;
  for (const Row& row : summary.rows) {
    for (const auto& cell : lines.emplace_back(line_of(row))) areas.insert(cell.first);
  }
  const auto anchor = [&areas](std::size_t row, std::string_view area) {
    return fmt::format("cell-{}-{}", row, std::distance(areas.begin(), areas.find(area)));
  };

  out << R"(<table class="matrix"><thead><tr><th>Target</th>)";
  for (const std::string_view area : areas) put(out, "<th>{}</th>", area);
  out << "</tr></thead>\n";
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const Row& row = summary.rows[i];
    const Description& about = row.target().description;
    put(out, "<tr><th>{}", row.label);
    if (row.differs) out << R"( <span class="badge warning">differs</span>)";
    if (about.provisional) out << R"( <span class="badge unsupported">provisional</span>)";
    put(out, "<small>{}{}</small></th>", about.version == "0" ? "" : about.version + " on ",
        about.device.name);
    for (const std::string_view area : areas) {
      if (lines[i].contains(area)) {
        put_cell(out, row, lines[i][area], anchor(i, area));
      } else {
        out << R"(<td class="none">&ndash;</td>)";
      }
    }
    out << "</tr>\n";
  }
  out << "</table>\n";

  const Allowance room(out, 700'000);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (const auto& [area, cell] : lines[i])
      put_detail(out, summary.rows[i], area, cell, anchor(i, area), !room.spent());
  }
}

}  // namespace mathcts::page
