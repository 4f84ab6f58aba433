#include "judge/judge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "core/areas.hpp"
#include "core/text.hpp"
#include "judge/wording.hpp"
#include "mathcts/errors.hpp"

namespace mathcts {
namespace {

std::string cite(const Rule& rule) { return citation(rule.origin, rule.provisional); }

Finding weigh(const Contract& contract, const AnyCase& c, const Measure& measure) {
  const Rule* limit = contract.limit(c, measure.check);
  if (limit == nullptr || !limit->max) {
    throw Error(fmt::format("no profile has a limit on {} for {}", measure.check, c.id));
  }
  Finding finding{.check = measure.check,
                  .detail = {},
                  .error = measure.error,
                  .limit = limit->max,
                  .unit = measure.unit,
                  .rule = cite(*limit),
                  .evidence = measure.evidence};
  if (!(measure.error <= *limit->max)) {
    finding.outcome = Verdict::fail;
    finding.detail = error_in_words(finding);
    if (const std::string shown = evidence_in_words(measure.evidence); !shown.empty())
      finding.detail += "; " + shown;
  }
  return finding;
}

Finding broken(const std::string& check, const Evidence& evidence) {
  Finding finding;
  finding.check = check;
  finding.detail = evidence_in_words(evidence);
  finding.evidence = evidence;
  if (evidence.cause.empty() && std::ranges::count(common_checks, check) != 0)
    finding.evidence.cause = without_numbers(evidence.sentence());
  finding.outcome = Verdict::fail;
  if (check == "crash") finding.outcome = Verdict::crash;
  if (check == "timeout") finding.outcome = Verdict::timeout;
  return finding;
}

void apply(const Rule& rule, Verdict outcome, Finding& finding) {
  finding.outcome = outcome;
  finding.rule = cite(rule);
  if (outcome == Verdict::pass) {
    finding.error = finding.limit = std::nullopt;  // It has no bound.
    finding.detail.clear();
    return;
  }
  std::string_view standing = "breaks a promise";
  if (outcome == Verdict::warning) standing = "is only a warning";
  if (outcome == Verdict::known_failure) standing = "is a known failure";
  add_sentence(finding.detail,
               fmt::format("This {} ({}): {}", standing, finding.rule, rule.source));
}

/// Says what the values of a broken check mean.
void explain(const Area& area, Symptom symptom, Finding& finding) {
  const auto check = std::ranges::find(area.checks, finding.check, &Check::name);
  // With no words and no limit, two values alone would not tell which rule they break.
  const std::string& words = finding.evidence.words;
  const bool bare = !finding.error && (words.empty() || words.ends_with(": "));
  if (bare && check != area.checks.end() && !check->promise.empty())
    add_sentence(finding.detail, fmt::format("The rule: {}", check->promise));
  if (const std::string_view gave = symptom_in_words(symptom); !gave.empty()) {
    add_sentence(finding.detail,
                 fmt::format("The runtime gave {} (symptom: {}).", gave, name_of(symptom)));
  }
}

/// What a known failure or a permit is matched against, besides the finding's check and error.
struct Charge {
  Facts facts;
  Symptom symptom = Symptom::none;
  std::string words{};  ///< What `says` is matched against. Profiles rely on its form.
};

bool is_known(const Rule& rule, const Finding& finding, const Charge& charge) {
  const auto said = [&](const std::string& glob) { return glob_matches(glob, charge.words); };
  return names_check(rule, finding.check) && (!finding.error || finding.error <= rule.max) &&
         names_symptom(rule, charge.symptom) &&
         (rule.says.empty() || std::ranges::any_of(rule.says, said));
}

/// Lets the profile speak on a failed check: first what the vendor allows, then what is known.
void plead(const Contract& contract, const AnyCase& c, const std::vector<const Rule*>& known,
           const Charge& charge, Finding& finding) {
  const Symptom symptom = charge.symptom;
  if (symptom != Symptom::none) finding.symptom = name_of(symptom);
  explain(*c.area, symptom, finding);
  if (const Rule* rule =
          contract.permit_or_promise(c, finding.check, symptom, finding.error.value_or(0))) {
    apply(*rule, rule->outcome, finding);
  }
  if (!always_fails(finding.outcome)) return;
  for (const Rule* rule : known) {
    if (is_known(*rule, finding, charge)) {
      apply(*rule, Verdict::known_failure, finding);
      return;
    }
  }
}

Finding compare(const Rule& expected, const std::string& answer) {
  Finding finding;
  finding.check = "answer";
  if (std::ranges::count(expected.answers, answer) == 0) {
    finding = broken("answer", {.expected = fmt::format("{}", fmt::join(expected.answers, " or ")),
                                .got = answer,
                                .remark = fmt::format(" ({})", cite(expected))});
    finding.detail = fmt::format("the runtime answered \"{}\", and should answer \"{}\" ({})",
                                 answer, fmt::join(expected.answers, "\" or \""), cite(expected));
  }
  finding.rule = cite(expected);
  return finding;
}

struct Hearing {
  std::vector<Finding> findings;
  std::vector<const Rule*> known;  ///< The known failures whose region the case entered.
};

Hearing hear(const Contract& contract, const AnyCase& c, const Observation& seen) {
  Hearing hearing{{}, contract.known_failures(c)};
  const auto add = [&](const Charge& charge, auto make) {
    AnyCase there = c;
    there.facts.insert(charge.facts.begin(), charge.facts.end());
    const std::vector<const Rule*> known = contract.known_failures(there);
    hearing.known.insert(hearing.known.end(), known.begin(), known.end());
    Finding& finding = hearing.findings.emplace_back(make(there));
    if (always_fails(finding.outcome)) plead(contract, there, known, charge, finding);
  };
  for (const Breach& breach : seen.breaches) {
    add({breach.facts, breach.symptom, breach.evidence.sentence()},
        [&](const AnyCase& /*there*/) { return broken(breach.check, breach.evidence); });
  }
  for (const Measure& measure : seen.measures) {
    add({measure.facts, measure.symptom},
        [&](const AnyCase& there) { return weigh(contract, there, measure); });
  }
  if (const Rule* expected = seen.answer.empty() ? nullptr : contract.answer(c)) {
    add({{}, Symptom::none, seen.answer},
        [&](const AnyCase& /*there*/) { return compare(*expected, seen.answer); });
  }
  return hearing;
}

bool must_show(const Rule& known, const std::string& id) {
  if (known.intermittent) return false;
  if (known.shown_by.empty() && known.example.empty()) return true;
  return id == known.example ||
         std::ranges::any_of(known.shown_by,
                             [&id](const CasePattern& pattern) { return pattern.matches(id); });
}

std::string line_of(const Finding& finding, const std::string& id) {
  std::string line = finding.check + ": " + finding.detail;
  const Evidence& evidence = finding.evidence;
  if (!evidence.alone.empty() && evidence.alone != id)
    add_sentence(line, "To run this alone, check the case " + evidence.alone);
  if (!evidence.backtrace.empty()) line += "\nThe backtrace, with the innermost call first:";
  for (int depth = 0; const std::string& frame : evidence.backtrace)
    line += fmt::format("\n  #{} {}", depth++, frame);
  return line;
}

/// The worst of a check's findings speaks for those that differ from it only in their symptoms.
std::vector<std::string> lines_of(const Result& result) {
  const bool has_regions = result.survey.inputs > 0;
  std::vector<std::string> lines;
  std::set<std::tuple<std::string, Verdict, std::string>> shown;
  for (const Finding& finding : result.findings) {
    const bool repeats = !shown.emplace(finding.check, finding.outcome, finding.rule).second;
    if (finding.outcome != Verdict::pass && !(repeats && finding.error && !has_regions))
      lines.push_back(line_of(finding, result.id));
  }
  return lines;
}

}  // namespace

Result judge(const Contract& contract, const AnyCase& c, const Observation& seen) {
  Result result;
  result.id = c.id;
  result.digest = seen.digest;
  result.route = seen.route;
  result.survey = seen.survey;
  result.properties = seen.properties;
  auto [findings, known] = hear(contract, c, seen);
  result.findings = std::move(findings);
  std::ranges::stable_sort(result.findings, std::greater{}, &Finding::outcome);

  if (!result.findings.empty()) {
    result.verdict = result.findings.front().outcome;
    result.cause = result.findings.front().evidence.cause;
  }
  std::vector<std::string> lines = lines_of(result);
  // A case may run out of room part way, and what had failed by then still has.
  if (!seen.unsupported.empty() && result.verdict < Verdict::unsupported) {
    result.findings.clear();
    result.cause.clear();
    result.verdict = Verdict::unsupported;
    result.message = seen.unsupported;
    return result;
  }
  if (result.findings.empty()) throw Error("nothing was checked in " + c.id);

  const auto stale =
      std::ranges::find_if(known, [&c](const Rule* rule) { return must_show(*rule, c.id); });
  if (stale != known.end() && result.verdict < Verdict::known_failure) {
    result.verdict = Verdict::unexpected_pass;
    result.cause = (*stale)->origin;
    lines.insert(lines.begin(), fmt::format("the known failure at {} did not happen: {}",
                                            cite(**stale), (*stale)->source));
  }
  result.message = fmt::format("{}", fmt::join(lines, "\n"));
  return result;
}

}  // namespace mathcts
