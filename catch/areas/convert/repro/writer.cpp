// The reproducer of a conversion.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

#include "convert/inputs.hpp"
#include "convert/tally.hpp"
#include "mathcts/convert/caller.hpp"
#include "mathcts/text.hpp"

namespace mathcts::convert {
namespace {

using repro::Literals;

constexpr std::uint64_t batch = std::uint64_t{3} << 16U;

std::vector<Literals> literals_of(const std::vector<Code>& codes) {
  std::vector<Literals> all;
  all.reserve(codes.size());
  for (const Code code : codes) all.push_back({fmt::format("{:#x}", code)});
  return all;
}

repro::InputSet input_set(const Case& c, const repro::Fault& fault) {
  const std::string key = fmt::format("{}/{}", c.from.name, c.to.name);
  Random random(fault.seed, key);
  const bool counted = c.inputs == Inputs::all && c.width == 1;
  repro::InputSet set{
      .formulas = {counted ? "i" : fmt::format("random_bits() & {:#x}", all_ones(c.from))},
      .state = hash_text(fault.seed, key),
      .faithful = counted || (c.inputs == Inputs::bits && !c.from.is_integer())};
  std::vector<Code> codes;
  if (c.is_sweep()) {
    set.count = std::uint64_t{1} << 32U;
    if (fault.evidence.alone.empty()) return set;
    codes.resize(Code{1} << 16U);
    std::iota(codes.begin(), codes.end(), parse_id(fault.evidence.alone).at.front() >> 16U << 16U);
  } else if (c.inputs == Inputs::bits) {
    set.count = std::uint64_t{1} << c.log2_count;
    codes.resize((std::min(set.count, batch) + c.width - 1) / c.width * c.width);
    std::ranges::generate(codes, [&] { return random_code(c.from, random); });
  } else {
    codes = listed_inputs(c, random);
  }
  set.listed = literals_of(codes);
  return set;
}

/// The codes that the suite would let pass, as a condition. They lie around the right one, and
/// where that is a zero or a NaN, around those of the other sign.
std::string condition_of(const Case& c, const repro::Fault& fault, Scorer::Trial trial) {
  const Code right = trial.expected.code;
  const double limit = repro::limit_of(fault, "exact");
  const auto is_nan = [&c](Code code) { return decode(c.to, code).is == Decoded::nan; };
  const auto allowed = [&](long double code) {
    trial.got = static_cast<Code>(code);
    if (c.way != Way::bits && is_nan(right) && is_nan(trial.got)) return true;
    const Scorer::Scores scores = Scorer(c).score(trial, 0);
    return scores[Scorer::steps] <= limit && scores[Scorer::special_value] == 0 &&
           (scores[Scorer::zero_sign] == 0 || fault.check != "zero-sign");
  };
  const Code ones = all_ones(c.to);
  const Code sign = (ones / 2) + 1;
  std::map<Code, Code> ranges;
  for (const Code start : {right, right ^ sign, Code{0}, sign, ones}) {
    if (!allowed(start)) continue;
    ranges.emplace(repro::furthest(start, 0, allowed), repro::furthest(start, ones, allowed));
  }
  Literals terms;
  for (const auto& [low, high] : ranges) {
    terms.push_back(low == high ? fmt::format("result == {:#x}", low)
                                : fmt::format("(result >= {:#x} && result <= {:#x})", low, high));
  }
  return fmt::to_string(fmt::join(terms, " || "));
}

repro::Demand demand_on(const Case& c, const std::string& input) {
  return {.subject = fmt::format("{} from {} to {}", input, c.from.name, c.to.name),
          .format = "0x%llx",
          .values = "(unsigned long long)result",
          .condition = "",
          .should = ""};
}

/// The profile's answers name codes as the executor does.
repro::Demand demand_on_nans(const Case& c, const repro::Fault& fault) {
  if (c.inputs != Inputs::nan || fault.answers.empty())
    throw Unsupported("no profile says what a NaN becomes here");
  Literals codes;
  for (const std::string& answer : fault.answers) {
    for (const std::string& part : split(repro::replaced(answer, " and ", ","), ",")) {
      const bool largest = part == "the largest number";
      codes.push_back(
          fmt::format("{:#x}", largest ? largest_code(c.to) : parse_codes(part, c.to, 1).front()));
    }
  }
  repro::Demand demand = demand_on(c, "a NaN");
  demand.condition = fmt::format("result == {}", fmt::join(codes, " || result == "));
  demand.should = fmt::format("be {}", fmt::join(codes, " or "));
  return demand;
}

void write(const Case& c, const Caller& caller, const repro::Fault& fault,
           repro::Program& program) {
  repro::Mapping mapping{repro::unsigned_type(c.from.bytes()), repro::unsigned_type(c.to.bytes()),
                         1, static_cast<std::size_t>(c.width)};
  caller.define(c, mapping, program);
  program.add("// The inputs and the results are bit patterns.");
  const repro::InputSet set = input_set(c, fault);
  if (fault.needs_no_reference()) return repro::call_on_all(program, mapping, fault, set);
  if (fault.check == "answer")
    return repro::call_on_all(program, mapping, fault, set, demand_on_nans(c, fault));

  const std::vector<Code> lanes = c.inputs == Inputs::at ? c.at : parse_id(repro::alone(fault)).at;
  std::vector<repro::Demand> demands;
  for (const std::size_t lane : repro::wrong_lanes(fault, lanes.size())) {
    const std::optional<Encoded> right = exact_result(c, lanes[lane]);
    if (!right) continue;
    repro::Demand& demand = demands.emplace_back(demand_on(c, code_text(c.from, lanes[lane])));
    demand.condition = condition_of(c, fault, {lanes, lane, *right});
    demand.should = "be " + code_text(c.to, right->code);
    demand.lane = lane;
  }
  if (demands.empty()) throw Unsupported("the result of this input is undefined");
  repro::call_around(program, mapping, fault, set, literals_of(lanes), demands);
}

const bool registered = repro::register_writer("convert", write);

}  // namespace
}  // namespace mathcts::convert
