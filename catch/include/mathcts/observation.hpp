// The tally of what a worker saw when it ran a case. It holds no verdict: the judge applies the
// profile to it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mathcts/facts.hpp"
#include "mathcts/result.hpp"
#include "mathcts/symptom.hpp"

namespace mathcts {

/// The unit of a check that counts, and so allows no error at all.
inline constexpr std::string_view count_unit = "wrong elements";

/// It stands for an infinite error and for NaN, which JSON does not have.
inline constexpr double largest_error = 1e300;

/// An error, to be held against a limit.
struct Measure {
  std::string check;
  double error = 0;
  std::string unit;
  Evidence evidence;
  Facts facts{};  ///< Of the input that gave it, in a case that has many.
  Symptom symptom = Symptom::none;
};

/// A yes-or-no rule that was broken.
struct Breach {
  std::string check;
  Evidence evidence;
  Facts facts{};
  Symptom symptom = Symptom::none;
};

struct Observation {
  std::string unsupported;  ///< If not empty, why the case was ruled out.
  std::vector<Measure> measures;
  std::vector<Breach> breaches;
  std::string
      answer;  ///< To a question, such as an invalid call, whose right answer is in a profile.
  Survey survey;
  std::string digest;
  std::string route;
  bool untouched = false;  ///< The runtime returned, and left its output as it was.
  bool tainted = false;    ///< The process cannot be trusted with another case.
  Properties properties{};

  /// Keeps the largest error of each check and symptom, with a check's very largest first. A NaN
  /// counts as the largest there is.
  void measure(Measure measure);

  /// The same for one of many elements. `show` gives the Evidence, and is called only to keep it.
  template <class Show>
  void measure(std::string_view check, std::string_view unit, double error, Symptom symptom,
               Show show) {
    const Measure* known = find(check, symptom);
    if (known == nullptr || (!(error <= known->error) && known->error < largest_error))
      measure({std::string(check), error, std::string(unit), show(), {}, symptom});
  }

  /// Makes a check in `count_unit`, which so far has no wrong element.
  Measure& count(std::string_view check);

  /// Adds a wrong element to it. `show` gives the Evidence, and is called for the first.
  template <class Show>
  void count_wrong(std::string_view check, Symptom symptom, Show show) {
    Measure& wrong = count(check);
    wrong.symptom = combined(wrong.symptom, symptom);
    if (wrong.error++ > 0) return;
    wrong.evidence = show();
    wrong.evidence.words.clear();
  }

  /// Keeps the first breach of each check that has these facts and this symptom.
  void breach(std::string_view check, Evidence evidence, Facts facts = {},
              Symptom symptom = Symptom::none);
  void breach(std::string_view check, std::string words) {
    breach(check, Evidence{.words = std::move(words)});
  }
  [[nodiscard]] bool breached(std::string_view check, Symptom symptom) const;

  /// Takes in one of several runs of a case. `label` says which one it was, and may be empty.
  void absorb(const Observation& part, std::string_view label);

 private:
  Measure* find(std::string_view check, Symptom symptom);
};

}  // namespace mathcts
