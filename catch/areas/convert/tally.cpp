#include "convert/tally.hpp"

#include <fmt/format.h>

#include "mathcts/text.hpp"

namespace mathcts::convert {
namespace {

long double value_of(const Encoding& of, Code code) { return decode(of, code).value(); }

/// Its place among the format's numbers, with both zeros at 0.
long double rank_of(const Encoding& of, Code code) {
  if (of.is_integer()) return value_of(of, code);
  const auto size = static_cast<long double>(code & (all_ones(of) >> of.sign_bits));
  return decode(of, code).negative ? -size : size;
}

bool is_nan(const Encoding& of, Code code) { return decode(of, code).is == Decoded::nan; }

}  // namespace

std::optional<Encoded> exact_result(const Case& c, Code input) {
  if (c.way == Way::bits) return Encoded{input};
  const Decoded number = decode(c.from, input);
  const Encoded result = encode(c.to, number, c.rounding, c.saturate);
  const bool undefined =
      number.is == Decoded::nan || (c.to.is_integer() && !c.from.is_integer() && !c.saturate);
  return result.in_range || !undefined ? std::optional(result) : std::nullopt;
}

std::array<double, 6> Scorer::facts(const Trial& trial) const {
  const auto x = static_cast<double>(value_of(c_.from, trial.lanes[trial.lane]));
  return {x,
          std::abs(x),
          std::abs(static_cast<double>(value_of(c_.to, trial.expected.code))),
          std::abs(static_cast<double>(value_of(c_.to, trial.got))),
          std::isfinite(x) ? 1.0 : 0.0,
          trial.expected.in_range ? 1.0 : 0.0};
}

Symptom Scorer::symptom(const Trial& trial) const {
  return symptom_of(value_of(c_.to, trial.expected.code), value_of(c_.to, trial.got));
}

auto Scorer::score(const Trial& trial, std::uint64_t /*outside*/) const -> Scores {
  const Code expected = trial.expected.code;
  if (trial.got == expected) return {0, 0, 0};
  if (is_nan(c_.to, expected) || is_nan(c_.to, trial.got)) return {0, 1, 0};
  const long double apart = std::abs(rank_of(c_.to, trial.got) - rank_of(c_.to, expected));
  return {as_score(apart), 0, apart == 0 ? 1.0 : 0.0};
}

Evidence Scorer::show(const Trial& trial) const {
  Case alone = c_;
  alone.inputs = Inputs::at;
  alone.at = trial.lanes;
  return {.words = "the conversion of ",
          .place = code_text(c_.from, trial.lanes[trial.lane]) +
                   (c_.width > 1 ? fmt::format(" in lane {}", trial.lane) : ""),
          .expected = code_text(c_.to, trial.expected.code),
          .got = code_text(c_.to, trial.got),
          .alone = to_id(alone)};
}

void Tally::take(std::span<const Code> inputs, std::span<const Code> results) {
  Scorer::Trial trial;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const std::optional<Encoded> expected = exact_result(c_, inputs[i]);
    if (!expected) continue;
    // Any NaN will do, unless the bits must stay.
    const bool right =
        results[i] == expected->code ||
        (c_.way != Way::bits && is_nan(c_.to, results[i]) && is_nan(c_.to, expected->code));
    wrong_ += right ? 0 : 1;
    if (inputs_++ > 0 && right) continue;
    trial.lane = i % c_.width;
    const std::span lanes = inputs.subspan(i - trial.lane, c_.width);
    trial.lanes.assign(lanes.begin(), lanes.end());
    trial.expected = *expected;
    trial.got = right ? expected->code : results[i];
    regions_.take({&trial, 1});
  }
}

void Tally::take_run(std::span<const Code> inputs, std::span<const Code> results) {
  // Rounding is monotonic, so all that lies between two inputs with one result has that result.
  const auto first = exact_result(c_, inputs.front());
  const auto last = exact_result(c_, inputs.back());
  const bool wraps = c_.from.is_integer() && c_.to.is_integer() && !c_.saturate;
  const bool level = first && last && first->code == last->code && !wraps && inputs_ > 0 &&
                     decode(c_.from, inputs.front()).is == decode(c_.from, inputs.back()).is;
  if (level && std::ranges::count(results, first->code) == std::ssize(results))
    inputs_ += inputs.size();
  else if (first || last)
    take(inputs, results);
}

void Tally::merge(const Tally& other) {
  inputs_ += other.inputs_;
  wrong_ += other.wrong_;
  regions_.merge(other.regions_);
}

void Tally::report(Observation& seen) const {
  if (inputs_ == 0) seen.unsupported = "the result of this input is undefined";
  seen.survey = {.inputs = inputs_, .error = 0, .unit = "steps", .worst_input = ""};
  for (const auto& [key, worst] : regions_.worst()) {
    for (const auto& [aspect, check] : {std::pair{Scorer::steps, "exact"},
                                        {Scorer::special_value, "special-value"},
                                        {Scorer::zero_sign, "zero-sign"}}) {
      const double score = worst.scores[aspect];
      if (score == Scorer::unscored[aspect]) continue;
      const Scorer::Trial& trial = worst.trials[aspect];
      Evidence evidence = scorer_.show(trial);
      if (wrong_ > 1)
        evidence.remark =
            fmt::format("; in all, {} of {} are wrong", wrong_, counted(inputs_, "result"));
      if (aspect != Scorer::steps) {
        seen.breaches.push_back(
            {check, evidence, regions_.named_facts(trial), scorer_.symptom(trial)});
        continue;
      }
      seen.measures.push_back(
          {check, score, "steps", evidence, regions_.named_facts(trial), scorer_.symptom(trial)});
      if (score < seen.survey.error) continue;
      seen.survey.error = score;
      seen.survey.worst_input = codes_in_id(trial.lanes);
    }
  }
}

}  // namespace mathcts::convert
