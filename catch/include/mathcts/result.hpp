#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mathcts/verdict.hpp"

namespace mathcts {

/// What shows that a check was broken. Any member may be empty.
struct Evidence {
  std::string words{};  ///< What happened. They lead up to the place, if there is one.
  std::string place{};
  std::string expected{};
  std::string got{};
  std::string remark{};
  std::string alone{};  ///< In a case of many inputs, the id of a case of this one.
  std::string cause{};  ///< Of a failure that has no place, such as a status: equal for one fault.
  std::uint64_t among = 0;  ///< How many elements were compared, or 0 if that is not known.
  std::vector<std::string> backtrace{};  ///< Of a crash or a hang, the innermost frame first.

  /// "worst at y[3]: expected 7, got 5".
  [[nodiscard]] std::string sentence() const;
};

/// What one check made of one case.
struct Finding {
  std::string check;
  Verdict outcome = Verdict::pass;
  std::string detail;  ///< Where, expected and got. Empty for a pass.
  std::optional<double> error;
  std::optional<double> limit;
  std::string unit;
  std::string rule;       ///< The file and line of the profile entry that decided.
  std::string symptom{};  ///< How the check was broken, such as "nan". It may be empty.
  Evidence evidence{};
};

/// For a case that tries a function on many inputs.
struct Survey {
  std::uint64_t inputs = 0;
  double error = 0;  ///< The worst, from the exact value, whatever the limit's metric.
  std::string unit;
  std::string worst_input;  ///< In hex.
  /// For each stretch of the first argument's range, the worst argument and its error.
  std::vector<std::array<double, 2>> bands{};
};

/// What a probe measured of the runtime, by name. No limit applies: reports show and compare them.
using Properties = std::map<std::string, std::string>;

/// How long a case took in a benchmark. docs/bench.md defines the phases and the counts.
struct Timing {
  std::map<std::string, std::vector<double>> phases;  ///< Each sample is one call's seconds.
  std::string clock;                                  ///< Of "steady": "device" or "host".
  std::string series;                                 ///< Shared by cases that differ in size.
  double size = 0;
  double flops = 0;  ///< These three are of one call.
  double values = 0;
  double bytes = 0;
  double copy_bytes = 0;      ///< What the phase "copy" reads and writes.
  double rotated_bytes = 0;   ///< What the calls go through before they meet a buffer again.
  std::uint64_t repeats = 0;  ///< In a soak: the calls that gave the bits of the first.
};

/// One case on one target, judged.
struct Result {
  std::string target;
  std::string id;
  Verdict verdict = Verdict::pass;
  std::string message;  ///< Why it is not a pass.
  std::vector<Finding> findings;
  Survey survey;
  std::string digest;  ///< A hash of the output's bits.
  std::string route;   ///< The vendor's entry points that the case went through.
  double seconds = 0;
  std::optional<Timing> timing;  ///< Only in a benchmark, and only if the answer was right.
  std::string printed{};         ///< The end of what the runtime wrote to stdout and stderr.
  std::string cause{};  ///< Equal for results that have one cause, where a check does not tell.
  Properties properties{};
};

}  // namespace mathcts
