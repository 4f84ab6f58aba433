// A comparison's report.html. It has no script.
#include "core/text.hpp"
#include "report/compare/outputs.hpp"
#include "report/page/writing.hpp"

namespace mathcts::compare {
namespace {

using page::put;

constexpr std::size_t cases_listed = 100;

/// The class that gives a kind its colour.
std::string_view tone_of(Kind kind) {
  if (is_regression(kind)) return "fail";
  if (kind >= Kind::fixed && kind <= Kind::faster) return "pass";
  return kind >= Kind::bits_changed ? "unsupported" : "warning";
}

void put_counts(std::ostream& out, const Table& table) {
  out << "<table><thead><tr><th>Target</th>";
  for (const std::string& heading : std::span(table[0]).subspan(1)) {
    const auto kind = named<Kind>(heading);
    put(out, R"(<th class="number"><span class="badge {}">{}</span></th>)",
        kind ? tone_of(*kind) : "unsupported", heading);
  }
  out << "</tr></thead>\n";
  for (const Cells& cells : std::span(table).subspan(1)) {
    put(out, "<tr><th>{}</th>", cells[0]);
    for (const std::string& count : std::span(cells).subspan(1))
      put(out, R"(<td class="number">{}</td>)", count);
    out << "</tr>\n";
  }
  out << "</table>\n";
}

void put_group(std::ostream& out, const Comparison& comparison, const Pair& pair,
               const Group& group) {
  const Change& example = group.example;
  put(out,
      R"(<details class="cause {0}"{1}><summary><span class="badge {0}">{2}</span> )"
      R"(<code>{3}</code> <span class="quiet">{4} on {5}</span><small>{6}</small></summary>)",
      tone_of(group.kind), section_of(group.kind) != Section::other ? " open" : "",
      name_of(group.kind), example.latest().judged->id(), counted(group.changes.size(), "case"),
      pair.label(), Comparison::gist(group.kind, example));
  page::put_example(out, comparison.message(group.kind, example), example.latest().replay());
  if (group.changes.size() > 1) {
    const std::size_t count = std::min(group.changes.size(), cases_listed);
    put(out, R"(<details class="rules"><summary>{}</summary><pre>)",
        count == group.changes.size() ? "Its cases" : "Its first cases; junit.xml has them all");
    for (const Change& change : std::span(group.changes).first(count))
      put(out, "{}  {}\n", change.latest().judged->id(), Comparison::gist(group.kind, change));
    out << "</pre></details>";
  }
  out << "</details>\n";
}

void put_groups(std::ostream& out, const Comparison& comparison, Section section) {
  put(out, "<h2>{}</h2>", name_of(section));
  const page::Allowance room(out, 1'400'000);
  std::size_t found = 0;
  std::size_t shown = 0;
  for (const Pair& pair : comparison.pairs) {
    for (const Group& group : pair.groups) {
      if (section_of(group.kind) != section) continue;
      ++found;
      if (room.spent()) continue;
      ++shown;
      put_group(out, comparison, pair, group);
    }
  }
  if (found == 0) out << "<p>None.</p>";
  if (shown < found) put(out, "<p>junit.xml has {}.</p>", counted(found - shown, "more group"));
}

void put_differences(std::ostream& out, const Comparison& comparison) {
  out << "<h2>What differs in the environment</h2>";
  const page::Allowance room(out, 1'000'000);
  bool any = false;
  for (const Pair& pair : comparison.pairs) {
    if (pair.differences.empty() || room.spent()) continue;
    any = true;
    put(out, R"(<table class="even"><thead><tr><th>{}</th><th>Old</th><th>New</th></tr></thead>)",
        pair.label());
    for (const auto& [name, before, after] : pair.differences)
      put(out, "<tr><th>{}</th><td>{}</td><td>{}</td></tr>\n", name, before, after);
    out << "</table>\n";
  }
  if (!any) out << "<p>Nothing.</p>";
  if (room.spent()) out << "<p>junit.xml has the other targets.</p>";
}

}  // namespace

void write_html(std::ostream& out, const Comparison& comparison) {
  page::open_page(out, {"mathcts comparison",
                        comparison.exit_status(),
                        comparison.headline(),
                        {comparison.tally(), "Old: " + comparison.before->byline(),
                         "New: " + comparison.after->byline()}});
  page::put_list(out, "problems", comparison.problems);
  put_counts(out, counts_table(comparison));
  page::put_list(out, "notes", comparison.notes);
  for (const Section section : std::span(sections).first(sections.size() - 1))
    put_groups(out, comparison, section);
  const std::vector<std::string> grown = comparison.grown();
  if (!grown.empty()) out << "<h2>Worst errors that grew</h2>";
  page::put_list(out, "notes", grown);
  put_differences(out, comparison);
  put_groups(out, comparison, Section::other);
  page::close_page(out);
}

}  // namespace mathcts::compare
