// Groups the cases that did not pass, so that one fault is one entry.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "report/case_index.hpp"
#include "report/summary.hpp"

namespace mathcts {

struct Cause {
  Verdict verdict = Verdict::pass;
  bool fails_run = false;
  std::vector<CaseRef> cases;
  CaseRef smallest;
  Region region;
  std::set<std::string> checks;  ///< Those that decided.
  std::set<std::string_view> operations;
  std::set<std::string_view> precisions;
  const RuleNote* excuse = nullptr;  ///< The profile entry that allows it or knows of it.

  /// Such as "cufft: gap-written in fft c2r (f32, f64)".
  [[nodiscard]] std::string title() const;

  /// The targets that show it, each with its count if there are several.
  [[nodiscard]] std::string targets() const;

  /// The command that writes a reproducer of its smallest case, or nothing if that shows no fault.
  /// Each cause has a folder of its own, by its position among those of the run.
  [[nodiscard]] std::string repro(std::size_t position) const;
};

/// Equal for cases that seem to have one cause. docs/reports.md has the rules.
std::string cause_key(const CaseRef& c, const CaseLine& line);

/// Those that fail the run come first, then by verdict from the worst, then the largest.
std::vector<Cause> find_causes(const Summary& summary);

}  // namespace mathcts
