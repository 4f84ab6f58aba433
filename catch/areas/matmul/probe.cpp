#include "matmul/probe.hpp"

#include <fmt/format.h>

#include "matmul/arithmetic.hpp"

namespace mathcts::matmul {
namespace {

constexpr int most_steps = 60;
constexpr int most_in_one_sum = 130;

/// Where each series of experiments starts. H is a large power of two, and t is H over 2^step.
enum Series : std::uint16_t {
  survives = 0,                               ///< H + t - H.
  shows = survives + most_steps,              ///< H + t.
  rounds_up = shows + most_steps,             ///< H + 1.5 t.
  rounds_down = rounds_up + most_steps,       ///< Its negative.
  alone = rounds_down + most_steps,           ///< H - H, and the least t some places later.
  subnormal_input = alone + most_in_one_sum,  ///< In A, and then in B.
  subnormal_result = subnormal_input + 2,
};

class Design {
 public:
  explicit Design(const Case& c)
      : a(format_of(multiplied_as(c, c.types.a))),
        b(format_of(multiplied_as(c, c.types.b))),
        sum(format_of(c.types.sum)),
        top_(std::min({a.max_exponent + b.max_exponent - 2, sum.max_exponent - 2, 30})),
        steps(std::min(most_steps - 1, top_ - std::max(a.min_exponent + b.min_exponent - 2,
                                                       sum.min_exponent - 1))) {}

  [[nodiscard]] double term(int step) const { return std::ldexp(1, top_ - step); }

  /// Two normal numbers whose product is the term.
  [[nodiscard]] std::pair<double, double> factors(double term) const {
    const int power = std::ilogb(term);
    const int of_a = std::clamp(power / 2, std::max(a.min_exponent - 1, power - b.max_exponent + 1),
                                std::min(a.max_exponent - 1, power - b.min_exponent + 1));
    return {std::ldexp(term, of_a - power), std::ldexp(1, power - of_a)};
  }

  /// Only some inputs can reach the accumulator's subnormals.
  [[nodiscard]] bool underflows() const { return a.min * b.min <= sum.min / 2; }

  const Format& a;
  const Format& b;
  const Format& sum;

 private:
  int top_;

 public:
  int steps;  ///< How far below H the formats can put a term.
};

std::string rounding_of(bool up, bool down) {
  if (up == down) return up ? "to nearest" : "toward zero";
  return up ? "up" : "down";
}

}  // namespace

Inputs probe_inputs(const Case& c) {
  const Lines empty{c.m, c.k, std::vector<double>(static_cast<std::size_t>(c.m * c.k))};
  Inputs in{empty, empty};
  const Design design(c);
  const auto put = [&](int experiment, int place, std::pair<double, double> factors) {
    std::tie(in.a.at(experiment, place), in.b.at(experiment, place)) = factors;
  };
  const auto add = [&](int experiment, std::initializer_list<double> terms) {
    for (int place = 0; const double term : terms) put(experiment, place++, design.factors(term));
  };
  const double large = design.term(0);
  for (int step = 1; step <= design.steps; ++step) {
    add(survives + step, {large, design.term(step), -large});
    add(shows + step, {large, design.term(step)});
    add(rounds_up + step, {large, 1.5 * design.term(step)});
    add(rounds_down + step, {-large, -1.5 * design.term(step)});
  }
  for (int place = 2; place < most_in_one_sum; ++place) {
    add(alone + place, {large, -large});
    put(alone + place, place, design.factors(design.term(design.steps)));
  }
  // The other factor is large, so that the result is normal.
  put(subnormal_input, 0, {static_cast<double>(design.a.min / 2), 4});
  put(subnormal_input + 1, 0, {4, static_cast<double>(design.b.min / 2)});
  if (design.underflows())
    put(subnormal_result, 0,
        {static_cast<double>(design.a.min),
         static_cast<double>(design.sum.min / 2 / design.a.min)});
  return in;
}

std::vector<int> experiments_of(const Case& c, std::string_view check) {
  const Design design(c);
  std::vector<int> all;
  if (check == "accumulator") {
    for (int step = 1; step <= std::min(exact_digits(c) - 1, design.steps); ++step)
      all.push_back(survives + step);
    return all;
  }
  if (check != "subnormals") return {shows + 1, rounds_down + 1, survives};
  all = {subnormal_input, subnormal_input + 1};
  if (design.underflows()) all.push_back(subnormal_result);
  return all;
}

bool read_probe(const Case& c, const Operands& operands, Observation& seen) {
  GuardedOperand& d = operands[Part::d];
  std::vector<double> got;
  std::uint64_t digest = 0;
  for (std::int64_t place = 0; place < c.m * c.n; ++place) {
    const std::uint64_t bits = d.take(place);
    if (place % (c.m + 1) != 0) continue;
    got.push_back(d.format().from_bits(bits));
    digest = mix(digest + bits + 1);
  }
  seen.digest = fmt::format("{:016x}", digest);
  operands.check_the_rest(seen);

  const Design design(c);
  const double large = design.term(0);
  int kept = 0;
  while (kept < design.steps && got[survives + kept + 1] == design.term(kept + 1)) ++kept;
  int shown = 0;
  while (shown < design.steps && got[shows + shown + 1] - large == design.term(shown + 1)) ++shown;
  int together = 2;
  while (together < most_in_one_sum && got[alone + together] == 0) ++together;

  const std::string beyond = "beyond the format's range";
  Properties& found = seen.properties;
  found["smallest term beside 1"] =
      fmt::format("2^-{}{}", kept, kept == design.steps ? " or less" : "");
  found["bits of a result"] =
      fmt::format("{}{}", shown + 1, shown == design.steps ? " or more" : "");
  found["rounding"] = shown == design.steps ? beyond
                                            : rounding_of(got[rounds_up + shown + 1] > large,
                                                          got[rounds_down + shown + 1] < -large);
  found["products in one sum"] = kept == design.steps ? beyond
                                 : together == 2      ? "1 or 2"
                                                      : std::to_string(together);
  const auto note_subnormal = [&](const char* which, bool is_kept) {
    found[which] = is_kept ? "kept" : "flushed";
    if (!is_kept)
      seen.breach("subnormals", {.words = fmt::format("{} are taken for 0", which)}, {},
                  Symptom::zeros);
  };
  note_subnormal("subnormal inputs", got[subnormal_input] == 2 * design.a.min &&
                                         got[subnormal_input + 1] == 2 * design.b.min);
  if (design.underflows())
    note_subnormal("subnormal results", got[subnormal_result] == design.sum.min / 2);

  const int promised = std::min(exact_digits(c) - 1, design.steps);
  if (kept < promised) {
    seen.breach("accumulator",
                {.place = fmt::format("the smallest term that survives beside 1 in a sum of {}",
                                      name_of(c.types.sum)),
                 .expected = fmt::format("2^-{} or less", promised),
                 .got = fmt::format("2^-{}", kept)},
                {}, Symptom::inaccurate);
  }
  // These sums are exact in any unit, and show that the probe reads what it thinks it does.
  seen.count("mismatch");
  for (const auto& [experiment, sum] :
       {std::pair{shows + 1, 1.5 * large}, {rounds_down + 1, -1.75 * large}, {survives + 0, 0.0}}) {
    if (got[experiment] == sum) continue;
    seen.count_wrong("mismatch", symptom_of(sum, got[experiment]),
                     [&, at = experiment, right = sum] {
                       return Evidence{.place = fmt::format("D[{0}, {0}]", at),
                                       .expected = d.format().text(right),
                                       .got = d.format().text(got[at])};
                     });
  }
  return seen.breaches.empty() && seen.count("mismatch").error == 0;
}

}  // namespace mathcts::matmul
