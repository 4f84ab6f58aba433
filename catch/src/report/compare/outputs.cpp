// A comparison on the console, in Markdown and as JUnit.
#include "report/compare/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "report/junit_xml.hpp"
#include "report/markup.hpp"
#include "report/reports.hpp"

namespace mathcts::compare {
namespace {

constexpr std::size_t regressions_shown = 20;
constexpr std::size_t others_shown = 5;
constexpr std::size_t longest_message = 300;

std::string text_of(const Difference& difference) {
  const auto shown = [](const std::string& value) { return value.empty() ? "none" : value; };
  return fmt::format("{}: {} -> {}", difference.name, shown(difference.before),
                     shown(difference.after));
}

std::string text_of(const Group& group) {
  const std::size_t others = group.changes.size() - 1;
  return fmt::format("{}{} ({})", group.example.latest().judged->id(),
                     others == 0 ? "" : fmt::format(" and {} like it", others),
                     Comparison::gist(group.kind, group.example));
}

std::string console_groups(const Comparison& comparison, const Pair& pair, Kind kind) {
  const std::size_t most = section_of(kind) != Section::other ? regressions_shown : others_shown;
  std::string text;
  std::size_t seen = 0;
  for (const Group& group : pair.groups) {
    if (group.kind != kind || ++seen > most) continue;
    text += fmt::format("    {}\n", one_line(text_of(group)));
    const std::string message = comparison.message(kind, group.example);
    if (message.empty() || kind > Kind::failure_untried) continue;
    text += fmt::format("      {}\n      $ {}\n",
                        one_line(clipped(first_line(message), longest_message)),
                        one_line(group.example.after.replay()));
  }
  if (seen > most) text += fmt::format("    and {}\n", counted(seen - most, "more group"));
  if (seen == 0) return text;
  return fmt::format("  {}: {}\n{}", name_of(kind), counted(pair.count(kind), "case"), text);
}

std::string console_section(const Comparison& comparison, Section section) {
  std::string text;
  for (const Pair& pair : comparison.pairs) {
    const bool grown = section == Section::other && !pair.grown.empty();
    if (pair.count(section) == 0 && !grown) continue;
    text += one_line(pair.label()) + '\n';
    for (std::size_t i = 0; i < kind_count; ++i) {
      if (const auto kind = static_cast<Kind>(i); section_of(kind) == section)
        text += console_groups(comparison, pair, kind);
    }
    if (!grown) continue;
    text += fmt::format("  worst error grew: {}\n", counted(pair.grown.size(), "function"));
    for (const std::string& line :
         std::span(pair.grown).first(std::min(pair.grown.size(), regressions_shown)))
      text += fmt::format("    {}\n", one_line(line));
  }
  return text.empty() ? text : fmt::format("== {}\n{}\n", name_of(section), text);
}

std::string markdown_text(const Comparison& comparison) {
  std::map<Section, std::vector<std::string>> changes;
  std::vector<std::string> differences;
  for (const Pair& pair : comparison.pairs) {
    for (const Group& group : pair.groups) {
      if (section_of(group.kind) == Section::other) continue;
      changes[section_of(group.kind)].push_back(
          fmt::format("{}, {}: {}", pair.label(), name_of(group.kind), text_of(group)));
    }
    for (const Difference& difference : pair.differences)
      differences.push_back(fmt::format("{}, {}", pair.label(), text_of(difference)));
  }
  std::string text =
      fmt::format("## mathcts {}\n\n{}\n\n", comparison.headline(), comparison.tally()) +
      markdown_table(counts_table(comparison)) + markdown_list("Problems", comparison.problems);
  for (const auto& [section, lines] : changes) text += markdown_list(name_of(section), lines);
  return text + markdown_list("Worst errors that grew", comparison.grown()) +
         markdown_list("Environment", differences) + markdown_list("Notes", comparison.notes);
}

void for_each_test_case(const Comparison& comparison, const Pair& pair, const junit::Visit& visit) {
  const std::string label = pair.label();
  for (const Group& group : pair.groups) {
    const Kind kind = group.kind;
    for (const Change& change : group.changes) {
      const CaseRef& latest = change.latest();
      const auto texts = [&] {
        const std::string gist =
            fmt::format("{}: {}", name_of(kind), Comparison::gist(kind, change));
        return std::pair(gist,
                         fmt::format("{}\n{}.\n{}\nreplay: {}", gist, name_of(section_of(kind)),
                                     comparison.message(kind, change), latest.replay()));
      };
      visit({label + "." + latest.entry->test, latest.judged->id(), 0,
             is_regression(kind) ? "failure" : "system-out", std::string(name_of(kind)), texts});
    }
  }
  if (pair.has_new_fault()) {
    visit({label + ".compare", "outside any case", 0, "failure", "new failure",
           [&pair] { return std::pair(pair.after->fault, pair.after->fault); }});
  }
  const std::string text = counted(pair.unchanged, "case") + " did not change";
  visit({label + ".compare", "unchanged", 0, "system-out", "",
         [&text] { return std::pair(text, text); }});
}

void write_junit(std::ostream& out, const Comparison& comparison) {
  const Plan& plan = comparison.after->record->runs.front().plan;
  const std::string headline = comparison.headline();
  std::vector<junit::Suite> suites;
  for (const Pair& pair : comparison.pairs) {
    const auto properties = [&pair, &headline] {
      Environment facts{{"result", headline}};
      for (const Section section : sections)
        facts.emplace_back(name_of(section), std::to_string(pair.count(section)));
      for (const Difference& difference : pair.differences) {
        facts.emplace_back("old." + difference.name, difference.before);
        facts.emplace_back("new." + difference.name, difference.after);
      }
      return facts;
    };
    suites.push_back({pair.label(), pair.after == nullptr ? &plan : &pair.after->plan(), properties,
                      [&comparison, &pair](const junit::Visit& visit) {
                        for_each_test_case(comparison, pair, visit);
                      }});
  }
  junit::write(out, std::move(suites), comparison.problems, plan);
}

}  // namespace

Table counts_table(const Comparison& comparison) {
  Table table{{"target", "unchanged"}};
  for (const Pair& pair : comparison.pairs)
    table.push_back({one_line(pair.label()), std::to_string(pair.unchanged)});
  for (std::size_t i = 0; i < kind_count; ++i) {
    const auto kind = static_cast<Kind>(i);
    const auto has_it = [kind](const Pair& pair) { return pair.count(kind) > 0; };
    if (std::ranges::none_of(comparison.pairs, has_it)) continue;
    table[0].emplace_back(name_of(kind));
    for (std::size_t line = 0; const Pair& pair : comparison.pairs)
      table[++line].push_back(std::to_string(pair.count(kind)));
  }
  return table;
}

std::string console_text(const Comparison& comparison) {
  std::string text;
  for (const Pair& pair : comparison.pairs) {
    if (pair.differences.empty()) continue;
    text += one_line(pair.label()) + "\n  environment:\n";
    for (const Difference& difference : pair.differences)
      text += fmt::format("    {}\n", one_line(text_of(difference)));
    text += '\n';
  }
  for (const Section section : sections) text += console_section(comparison, section);
  text += plain_table(counts_table(comparison)) + '\n';
  for (const std::string& note : comparison.notes)
    text += fmt::format("note: {}\n", one_line(note));
  return fmt::format("{}{}\n{}\n", text, comparison.tally(), comparison.headline());
}

void write_reports(const Comparison& comparison, const fs::path& folder) {
  write_report_files(folder, comparison.exit_status(),
                     {.junit = [&](std::ostream& out) { write_junit(out, comparison); },
                      .html = [&](std::ostream& out) { write_html(out, comparison); },
                      .markdown = markdown_text(comparison)});
}

}  // namespace mathcts::compare
