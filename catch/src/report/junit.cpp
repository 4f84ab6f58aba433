// A run's junit.xml.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>

#include "core/text.hpp"
#include "report/junit_xml.hpp"
#include "report/markup.hpp"
#include "report/reports.hpp"

namespace mathcts {
namespace {

/// Each suite repeats them, so those of a whole cluster would swamp the file.
constexpr std::size_t longest_notes = 20'000;

std::string_view element_for(Verdict verdict, const Settings& settings) {
  if (verdict == Verdict::crash || verdict == Verdict::timeout) return "error";
  if (settings.fails_run(verdict)) return "failure";
  if (verdict == Verdict::unsupported || verdict == Verdict::known_failure) return "skipped";
  return verdict == Verdict::pass ? "" : "system-out";
}

junit::TestCase test_case(const Record& record, const CaseRef& c) {
  const Verdict verdict = c.judged->verdict;
  return {.classname = c.row->label + "." + c.entry->test,
          .name = c.judged->id(),
          .seconds = c.judged->seconds,
          .element = element_for(verdict, c.row->plan().settings),
          .type = std::string(name_of(verdict)),
          .texts = [&record, &c] {
            const CaseLine line = record.line_of(*c.judged);
            if (line.verdict == Verdict::unsupported) return std::pair(line.message, std::string());
            return std::pair(line.message, fmt::format("{}: {}\nreplay: {}", name_of(line.verdict),
                                                       line.message, c.replay()));
          }};
}

void for_each_test_case(const Record& record, const Row& row, bool fold_passes,
                        const junit::Visit& visit) {
  struct Passes {
    std::size_t count = 0;
    double seconds = 0;
  };
  std::map<std::string, Passes> folded;
  row.for_each_case([&](const CaseRef& c) {
    if (fold_passes && c.judged->verdict == Verdict::pass) {
      ++folded[c.entry->test].count;
      folded[c.entry->test].seconds += c.judged->seconds;
    } else {
      visit(test_case(record, c));
    }
  });
  for (const auto& [test, passes] : folded) {
    const std::string text = counted(passes.count, "case") + " passed";
    visit({row.label + "." + test, "passes", passes.seconds, "system-out", "",
           [&text] { return std::pair(text, text); }});
  }
  if (!row.fault.empty()) {
    visit({row.label + ".run", "outside any case", 0, "error", "fault",
           [&row] { return std::pair(row.fault, row.fault); }});
  }
  if (!row.given_up.empty()) {
    const std::string text = given_up_text(row);
    visit({row.label + ".run", "given up", 0, "error", "given-up",
           [&text] { return std::pair(text, text); }});
  }
}

std::string joined(const std::vector<std::string>& notes) {
  return clipped(fmt::format("{}", fmt::join(notes, "; ")), longest_notes);
}

}  // namespace

void write_junit(std::ostream& out, const Summary& summary, bool fold_passes) {
  Environment shared{{"result", summary.headline()},
                     {"notes", joined(summary.notes)},
                     {"differs", joined(summary.outliers)}};
  std::erase_if(shared, [](const auto& fact) { return fact.second.empty(); });

  std::vector<junit::Suite> suites;
  for (const Row& row : summary.rows) {
    const auto properties = [&row, &shared] {
      Environment facts = environment_of(row);
      for (const RuleNote& rule : row.target().rules)
        facts.emplace_back("profile." + rule.origin, rule_text(rule));
      facts.insert(facts.end(), shared.begin(), shared.end());
      return facts;
    };
    suites.push_back({row.label, &row.plan(), properties,
                      [&summary, &row, fold_passes](const junit::Visit& visit) {
                        for_each_test_case(*summary.record, row, fold_passes, visit);
                      }});
  }
  junit::write(out, std::move(suites), summary.problems, summary.record->runs.front().plan);
}

}  // namespace mathcts
