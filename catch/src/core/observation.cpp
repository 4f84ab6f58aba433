#include "mathcts/observation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mathcts {

std::string Evidence::sentence() const {
  std::string text = words + place;
  if (!expected.empty())
    text += fmt::format("{}expected {}, got {}", place.empty() ? "" : ": ", expected, got);
  return text + remark + (alone.empty() ? "" : "; alone it is " + alone);
}

Measure* Observation::find(std::string_view check, Symptom symptom) {
  const auto known = std::ranges::find_if(
      measures, [&](const Measure& m) { return m.symptom == symptom && m.check == check; });
  return known == measures.end() ? nullptr : &*known;
}

void Observation::measure(Measure measure) {
  if (!(measure.error <= largest_error)) measure.error = largest_error;
  Measure* known = find(measure.check, measure.symptom);
  if (known == nullptr) {
    known = &measures.emplace_back(std::move(measure));
  } else if (measure.error > known->error) {
    *known = std::move(measure);
  }
  Measure& first = *std::ranges::find(measures, known->check, &Measure::check);
  if (known->error > first.error) std::swap(*known, first);
}

Measure& Observation::count(std::string_view check) {
  const auto known = std::ranges::find(measures, check, &Measure::check);
  if (known != measures.end()) return *known;
  return measures.emplace_back(Measure{std::string(check), 0, std::string(count_unit), {}});
}

void Observation::breach(std::string_view check, Evidence evidence, Facts facts, Symptom symptom) {
  if (std::ranges::none_of(breaches, [&](const Breach& b) {
        return b.check == check && b.facts == facts && b.symptom == symptom;
      })) {
    breaches.push_back({std::string(check), std::move(evidence), std::move(facts), symptom});
  }
}

bool Observation::breached(std::string_view check, Symptom symptom) const {
  return std::ranges::any_of(
      breaches, [&](const Breach& b) { return b.symptom == symptom && b.check == check; });
}

void Observation::absorb(const Observation& part, std::string_view label) {
  const auto labelled = [label](Evidence evidence) {
    if (!label.empty()) evidence.words = fmt::format("{}: {}", label, evidence.words);
    return evidence;
  };
  for (const Measure& m : part.measures)
    measure({m.check, m.error, m.unit, labelled(m.evidence), m.facts, m.symptom});
  for (const Breach& b : part.breaches) breach(b.check, labelled(b.evidence), b.facts, b.symptom);
  if (digest.empty()) digest = part.digest;
  if (route.empty()) route = part.route;
  tainted = tainted || part.tainted;
}

}  // namespace mathcts
