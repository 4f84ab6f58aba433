// The counts of verdicts: routines against precisions, and targets against areas.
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

void put_square(std::ostream& out, const std::string& start, const Counts& counts) {
  constexpr std::array<std::string_view, verdict_count> words{
      "", " fixed", " warn", "", " known", " fail", " hang", " crash"};
  const Verdict worst = worst_of(counts);
  const std::size_t failed =
      counts[Verdict::fail] + counts[Verdict::timeout] + counts[Verdict::crash];
  put(out, R"(<td class="{}" data-search="{}")", name_of(worst), start);
  if (counts[worst] != counts.judged()) put(out, R"( title="{}")", counts_text(counts));
  if (worst == Verdict::unsupported) {
    out << ">n/a</td>";
  } else if (failed > counts[worst]) {
    put(out, ">{} fail</td>", failed);
  } else {
    put(out, ">{}{}</td>", counts[worst], words.at(static_cast<std::size_t>(worst)));
  }
}

/// A long grid is cut into several, which stand side by side.
void put_grid(std::ostream& out, std::string_view name, const AreaCoverage& area) {
  std::vector<std::string_view> routines;
  std::set<std::pair<bool, std::string_view>> formats;  // The complex ones come last.
  for (const auto& [routine, covered] : area.routines) {
    if (covered.judged > 0) routines.push_back(routine);
    for (const auto& [format, counts] : covered.formats) {
      if (counts.judged() > 0) formats.emplace(format.starts_with('c'), format);
    }
  }
  if (routines.empty()) return;
  constexpr std::size_t columns_on_a_page = 17;
  const std::size_t across = std::max<std::size_t>(1, columns_on_a_page / (formats.size() + 2));
  const std::size_t height = std::max<std::size_t>(8, (routines.size() + across - 1) / across);
  out << R"(<div class="grids">)";
  for (std::size_t top = 0; top < routines.size(); top += height) {
    put(out, "<table><thead><tr><th>{}</th>", name);
    for (const auto& format : formats) put(out, "<th>{}</th>", format.second);
    out << "</tr></thead>\n";
    for (const std::string_view routine :
         std::span(routines).subspan(top, std::min(height, routines.size() - top))) {
      put(out, "<tr><th>{}</th>", routine);
      const auto& own = area.routines.at(routine).formats;
      for (const auto& format : formats) {
        if (const auto found = own.find(format.second); found != own.end()) {
          put_square(out, fmt::format("{}/{}/{}/", name, routine, format.second), found->second);
        } else {
          out << "<td></td>";
        }
      }
      out << "</tr>\n";
    }
    out << "</table>";
  }
  out << "</div>\n";
}

}  // namespace

void put_grids(std::ostream& out, const std::vector<Library>& libraries) {
  out << R"(<section id="routines"><h2>Routines by precision</h2><p class="quiet">A bare number )"
         "counts passes. Other cells count their worst cases: failures, known failures or "
         "warnings. "
         "The library does not support a cell with n/a, and an empty cell had no case.</p>";
  const Allowance room(out, 900'000);
  for (std::size_t i = 0; i < libraries.size(); ++i) {
    const Library& library = libraries[i];
    const bool open = i == 0 || (i < 3 && (library.failing > 0 || libraries.size() <= 3));
    put(out,
        R"(<details class="library" id="library-{}" data-runtime="{}"{}><summary><b>{}</b> <span class="quiet">{}</span></summary>)",
        i, library.target().runtime, open ? " open" : "", library.title(),
        counts_text(library.counts));
    if (room.spent()) {
      out << "<p>The page has no room for its grid. junit.xml has its cases.</p>";
    } else {
      for (const auto& [name, area] : library.areas) put_grid(out, name, area);
    }
    out << "</details>\n";
  }
  out << "</section>\n";
}

void put_matrix(std::ostream& out, const Summary& summary) {
  std::vector<Line> lines;
  std::set<std::string_view> areas;
  for (const Row& row : summary.rows) {
    for (const auto& cell : lines.emplace_back(line_of(row))) areas.insert(cell.first);
  }
  const auto anchor = [&areas](std::size_t row, std::string_view area) {
    return fmt::format("cell-{}-{}", row, std::distance(areas.begin(), areas.find(area)));
  };

  out << R"(<section id="results"><h2>Targets</h2><table class="matrix"><thead><tr><th>Target</th>)";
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
  out << "</section>\n";
}

}  // namespace mathcts::page
