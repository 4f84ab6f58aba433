// What one target promises: the entries of every profile that apply to it.
#pragma once

#include <string_view>
#include <vector>

#include "judge/profile.hpp"
#include "mathcts/adapter.hpp"
#include "mathcts/area.hpp"

namespace mathcts {

class Contract {
 public:
  Contract(const std::vector<Profile>& profiles, const std::string& runtime,
           const Description& description);

  /// Most specific first: the user's files, then device, architecture, vendor, kind of device,
  /// runtime, component, default. Among equals the later entry comes first.
  [[nodiscard]] const std::vector<Rule>& rules() const { return rules_; }

  /// Each gives the most specific entry, or null.
  [[nodiscard]] const Rule* limit(const AnyCase& c, std::string_view check) const;
  [[nodiscard]] const Rule* permit_or_promise(const AnyCase& c, std::string_view check,
                                              Symptom symptom, double error) const;
  [[nodiscard]] const Rule* answer(const AnyCase& c) const;
  [[nodiscard]] const Rule* unsupported(const AnyCase& c) const;
  [[nodiscard]] const Rule* sample(const AnyCase& c, Level level) const;

  [[nodiscard]] std::vector<const Rule*> known_failures(const AnyCase& c) const;

  /// The entries that cover the case or some of its inputs, in the order of `rules`.
  [[nodiscard]] std::vector<Zone> zones(const AnyCase& c) const;

 private:
  std::vector<Rule> rules_;
};

bool names_check(const Rule& rule, std::string_view check);
bool names_symptom(const Rule& rule, Symptom symptom);

/// True if the entry's `where` holds the case, or could hold one of its inputs or findings.
bool may_hold(const Rule& rule, const AnyCase& c);

}  // namespace mathcts
