#include "math/worst_results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <limits>

#include "mathcts/hex_float.hpp"

namespace mathcts::math {

WorstResults::WorstResults(const Case& c, const std::vector<Zone>& zones)
    : scorer_(c, zones),
      regions_(scorer_, zones),
      any_zero_(declaration_of(c.function).notes.any_zero) {
  for (const Zone& zone : zones) {
    for (const FactRange& range : zone.where) {
      by_result_ = by_result_ || range.fact == "abs_result" || range.fact == "abs_got" ||
                   range.fact == "finite";
    }
  }
}

void WorstResults::take(std::span<Trial> trials) {
  inputs_ += trials.size();
  regions_.take(trials);
}

std::optional<Cutoff> WorstResults::cutoff(Trial low, Trial high) const {
  // It is the cutoff of the region in which right answers would lie.
  low.got = low.truth.rounded;
  high.got = high.truth.rounded;
  if (!regions_.together(low, high)) return std::nullopt;
  const auto known = regions_.worst().find(regions_.key_of(low));
  if (known == regions_.worst().end() || known->second.scores[ulp] < 0) return std::nullopt;

  const Scorer::Scores& scores = known->second.scores;
  const Scorer::Limit& limit = scorer_.limit(known->first.outside);
  const double slope = limit.terms->per_abs_x;
  const double allowance =
      scores[in_metric] + (slope > 0 ? std::floor(slope * std::abs(low.input[0])) : 0);
  const auto in = [&](Metric metric) {
    return limit.metric == metric ? allowance : std::numeric_limits<double>::infinity();
  };
  return Cutoff{.ulp = scores[ulp],
                .scored_ulp = in(Metric::ulp),
                .steps = in(Metric::steps),
                .absolute = std::min(in(Metric::absolute), in(Metric::absolute_nearer)),
                .relative = in(Metric::relative),
                .forgiven = limit.terms->or_absolute,
                .zero_signs = !any_zero_ && scores[zero_sign] == 0,
                .specials = scores[special_value] == 0};
}

void WorstResults::merge(const WorstResults& other) {
  inputs_ += other.inputs_;
  regions_.merge(other.regions_);
}

auto WorstResults::standing(const Trial& trial) const -> Standing {
  const std::uint64_t outside = regions_.key_of(trial).outside;
  return {outside,
          scorer_.score(trial,
                        outside)[scorer_.limit(outside).metric == Metric::steps ? ulp : in_metric]};
}

std::vector<Input> WorstResults::worst_inputs() const {
  std::vector<Input> inputs;
  for (const auto& entry : regions_.worst()) {
    for (const Aspect aspect : {in_metric, ulp})
      inputs.push_back(entry.second.trials[aspect].input);
  }
  return inputs;
}

bool WorstResults::refers_to(const Batch* batch) const {
  return std::ranges::any_of(regions_.worst(), [batch](const auto& entry) {
    return std::ranges::count(entry.second.trials, batch, &Trial::batch) != 0;
  });
}

void WorstResults::report(Observation& seen) const {
  seen.survey = {.inputs = inputs_, .error = 0, .unit = "ulp", .worst_input = ""};
  for (const auto& [key, worst] : regions_.worst()) {
    const auto& [scores, trials] = worst;
    if (scores[in_metric] < 0) continue;
    if (scores[ulp] > seen.survey.error || seen.survey.worst_input.empty()) {
      seen.survey.error = scores[ulp];
      seen.survey.worst_input = hex_floats(std::span(trials[ulp].input).first(scorer_.arity()));
    }
    seen.measures.push_back({"accuracy", scores[in_metric], scorer_.limit(key.outside).terms->unit,
                             scorer_.show(trials[in_metric]),
                             regions_.named_facts(trials[in_metric]),
                             Scorer::symptom(trials[in_metric])});
    for (const auto& [aspect, check] :
         {std::pair{special_value, "special-value"}, {zero_sign, "zero-sign"}}) {
      if (scores[aspect] == 0) continue;
      seen.breaches.push_back({check, scorer_.show(trials[aspect]),
                               regions_.named_facts(trials[aspect]),
                               Scorer::symptom(trials[aspect])});
    }
  }
  if (seen.measures.empty()) seen.unsupported = "C does not specify the result of this input";
}

}  // namespace mathcts::math
