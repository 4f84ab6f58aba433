// The two short forms of a run's result: for the console, and in Markdown for a CI job's page.
#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "report/markup.hpp"
#include "report/reports.hpp"
#include "report/table.hpp"

namespace mathcts {
namespace {

constexpr std::size_t rows_shown = 32;
constexpr std::size_t items_shown = 10;
constexpr std::size_t longest_item = 500;

Table counts_table(const std::vector<const Row*>& rows) {
  Table table{{"target"}};
  for (const Verdict verdict : table_verdicts) table[0].emplace_back(name_of(verdict));
  table[0].emplace_back("not-run");
  for (const Row* row : rows) {
    Cells& cells = table.emplace_back(Cells{one_line(row->label)});
    for (const Verdict verdict : table_verdicts)
      cells.push_back(std::to_string(row->counts[verdict]));
    cells.push_back(std::to_string(row->not_run));
  }
  return table;
}

std::vector<const Row*> all_rows(const Summary& summary) {
  std::vector<const Row*> rows;
  rows.reserve(summary.rows.size());
  for (const Row& row : summary.rows) rows.push_back(&row);
  return rows;
}

std::string markdown_counts(const Summary& summary) {
  std::vector<const Row*> rows = all_rows(summary);
  if (rows.size() <= rows_shown) return markdown_table(counts_table(rows));
  std::ranges::stable_partition(
      rows, [](const Row* row) { return row->failing > 0 || row->not_run > 0 || row->differs; });
  rows.resize(rows_shown);
  return markdown_table(counts_table(rows)) +
         fmt::format("\nreport.html has all {} targets.\n", summary.rows.size());
}

std::string markdown_failures(const Summary& summary, const std::vector<Cause>& causes) {
  const auto count = static_cast<std::size_t>(std::ranges::count(causes, true, &Cause::fails_run));
  std::string text = count == 0 ? "" : "\n### Failures, by cause\n";
  for (std::size_t position = 0;
       const Cause& cause : std::span(causes).first(std::min(count, items_shown))) {
    const CaseLine line = summary.record->line_of(*cause.smallest.judged);
    text += fmt::format("\n**{}** {}: {} on {}\n\n    {}\n    $ {}\n", name_of(cause.verdict),
                        escaped_markdown(cause.title()), counted(cause.cases.size(), "case"),
                        escaped_markdown(cause.targets()),
                        one_line(clipped(first_line(line.message), longest_item)),
                        one_line(cause.smallest.replay()));
    if (const std::string repro = cause.repro(position++); !repro.empty())
      text += fmt::format("\nTo write a program that shows it to the vendor:\n\n    $ {}\n",
                          one_line(repro));
  }
  if (count > items_shown) text += fmt::format("\nreport.html has all {} causes.\n", count);
  return text;
}

/// What a runtime printed, or its backtrace, would leave no room for the command on the last line.
std::vector<std::string> brief_troubles(const Summary& summary) {
  std::vector<std::string> all = summary.troubles();
  for (std::string& text : all) {
    const std::size_t second = text.find('\n');
    if (second != std::string::npos) text.erase(second, text.rfind('\n') - second);
  }
  return all;
}

}  // namespace

std::string markdown_list(std::string_view title, const std::vector<std::string>& items) {
  std::string text = items.empty() ? "" : fmt::format("\n### {}\n\n", title);
  for (const std::string& item : std::span(items).first(std::min(items.size(), items_shown)))
    text += fmt::format("- {}\n", escaped_markdown(clipped(item, longest_item)));
  if (items.size() > items_shown)
    text += fmt::format("- and {} more\n", items.size() - items_shown);
  return text;
}

std::string console_summary(const Summary& summary) {
  std::string text = plain_table(counts_table(all_rows(summary))) + '\n';
  for (const std::string& note : summary.notes) text += fmt::format("note: {}\n", one_line(note));
  for (const std::string& outlier : summary.outliers) text += one_line(outlier) + '\n';
  for (const Row& row : summary.rows) {
    if (!row.given_up.empty()) text += one_line(given_up_text(row)) + '\n';
    if (!row.fault.empty()) text += printable(row.fault) + '\n';
  }
  return text + summary.headline() + '\n';
}

std::string markdown_summary(const Summary& summary, const std::vector<Cause>& causes) {
  return fmt::format("## mathcts {}\n\n{}\n\n", summary.headline(),
                     escaped_markdown(summary.byline())) +
         markdown_counts(summary) + markdown_list("Problems", brief_troubles(summary)) +
         markdown_list("What differs", summary.outliers) + markdown_failures(summary, causes) +
         markdown_list("Notes", summary.notes);
}

}  // namespace mathcts
