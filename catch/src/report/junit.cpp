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

/// The short form lists so many known failures of one area and cause, and folds the others.
constexpr std::size_t listed_known_failures = 100;

void for_each_folded(const Record& record, const Row& row, const junit::Visit& visit) {
  struct Folded {
    std::size_t listed = 0;
    std::size_t count = 0;
    double seconds = 0;
    const Judged* first = nullptr;
  };
  std::map<std::string, Folded> passes;
  std::map<std::tuple<Verdict, std::string_view, std::string>, Folded> skipped;
  row.for_each_case([&](const CaseRef& c) {
    const Verdict verdict = c.judged->verdict;
    const std::string_view element = element_for(verdict, row.plan().settings);
    if (verdict != Verdict::pass && element != "skipped") return visit(test_case(record, c));
    Folded& folded =
        verdict == Verdict::pass
            ? passes[c.entry->test]
            : skipped[{verdict, c.judged->shape().area, record.line_of(*c.judged).cause}];
    if (verdict == Verdict::known_failure && folded.listed++ < listed_known_failures)
      return visit(test_case(record, c));
    if (folded.count++ == 0) folded.first = c.judged;
    folded.seconds += c.judged->seconds;
  });
  for (const auto& [test, folded] : passes) {
    const std::string text = counted(folded.count, "case") + " passed";
    visit({row.label + "." + test, "passes", folded.seconds, "system-out", "",
           [&text] { return std::pair(text, text); }});
  }
  for (const auto& [key, folded] : skipped) {
    if (folded.count == 0) continue;
    const std::string verdict(name_of(folded.first->verdict));
    const std::string reason = record.line_of(*folded.first).message;
    const std::string text = fmt::format("{}{}, such as {}", counted(folded.count, "case"),
                                         folded.listed > 0 ? " more" : "", folded.first->id());
    visit({fmt::format("{}.{}.{}", row.label, verdict, std::get<1>(key)),
           one_line(clipped(reason, 200)), folded.seconds, "skipped", verdict,
           [&] { return std::pair(reason, text); }});
  }
}

void for_each_test_case(const Record& record, const Row& row, bool fold,
                        const junit::Visit& visit) {
  if (fold) {
    for_each_folded(record, row, visit);
  } else {
    row.for_each_case([&](const CaseRef& c) { visit(test_case(record, c)); });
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

void write_junit(std::ostream& out, const Summary& summary, bool fold) {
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
    suites.push_back(
        {row.label, &row.plan(), properties, [&summary, &row, fold](const junit::Visit& visit) {
           for_each_test_case(*summary.record, row, fold, visit);
         }});
  }
  junit::write(out, std::move(suites), summary.problems, summary.record->runs.front().plan);
}

}  // namespace mathcts
