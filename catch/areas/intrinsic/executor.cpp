#include "mathcts/executor.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "intrinsic/inputs.hpp"
#include "intrinsic/lane.hpp"
#include "mathcts/intrinsic/backend.hpp"

namespace mathcts::intrinsic {
namespace {

/// Every width divides it.
constexpr std::size_t batch = std::size_t{3} << 15U;

Code yes_of(const Case& c) {
  if (c.truth == Truth::mask) return all_ones(c.type);
  return c.truth == Truth::number ? encode(c.type, {.significand = 1}).code : 1;
}

class Tally {
 public:
  explicit Tally(const Case& c) : c_(c) {}

  void take(const Arrays& arrays, std::span<const Code> results) {
    for (std::size_t i = 0; i < results.size(); ++i) {
      const std::optional<Code> expected = exact_result(c_, arrays, i);
      if (!expected) continue;
      ++judged_;
      if (results[i] != *expected && !(is_nan(results[i]) && is_nan(*expected)))
        record(arrays, i, *expected, results[i]);
    }
  }

  void report(Observation& seen) const {
    if (judged_ == 0) seen.unsupported = "the result of this input is undefined";
    seen.survey = {
        .inputs = judged_, .error = 0, .unit = std::string(count_unit), .worst_input = ""};
    if (wrong_.empty()) seen.count("mismatch").evidence.among = judged_;
    for (const auto& [subnormal, measure] : wrong_) {
      seen.survey.error += measure.error;
      seen.measures.emplace_back(measure).evidence.among = judged_;
    }
  }

 private:
  /// Where the result is a number, any NaN will do.
  [[nodiscard]] bool is_nan(Code code) const {
    return !c_.operation->compares && decode(c_.type, code).is == Decoded::nan;
  }

  /// A device may flush subnormal arguments, so their results are counted apart.
  void record(const Arrays& arrays, std::size_t place, Code expected, Code got) {
    const std::span arguments = std::span(arrays).first(c_.operation->arity);
    const bool subnormal = !c_.type.is_integer() && std::ranges::any_of(arguments, [&](auto array) {
      const Code size = array[place] & (all_ones(c_.type) / 2);
      return size != 0 && size >> c_.type.fraction_bits == 0;
    });
    Measure& measure = wrong_[subnormal];
    // A truth is no number of the type. The opposite one counts as a wrong sign.
    const bool numbers = !c_.operation->compares;
    const Symptom symptom =
        numbers ? symptom_of(decode(c_.type, expected).value(), decode(c_.type, got).value())
                : (got == 0 || got == yes_of(c_) ? Symptom::sign : Symptom::wrong);
    measure.symptom = combined(measure.symptom, symptom);
    if (measure.error++ > 0) return;

    Case alone = c_;
    alone.inputs = Inputs::at;
    alone.at.clear();
    const std::size_t lane = place % c_.width;
    for (std::size_t i = place - lane; i < place - lane + c_.width; ++i) {
      for (const std::span array : arguments) alone.at.push_back(array[i]);
    }
    std::vector<std::string> texts;
    for (const std::span array : arguments) texts.push_back(code_text(c_.type, array[place]));
    const auto text = [&](Code code) {
      return numbers ? code_text(c_.type, code) : fmt::format("{:#x}", code);
    };
    measure.check = "mismatch";
    measure.unit = count_unit;
    measure.facts = {{"subnormal", subnormal ? 1 : 0}};
    measure.evidence = {.place = fmt::format("{}({}){}", c_.operation->name, fmt::join(texts, ", "),
                                             c_.width > 1 ? fmt::format(" in lane {}", lane) : ""),
                        .expected = text(expected),
                        .got = text(got),
                        .alone = to_id(alone)};
  }

  const Case& c_;
  std::uint64_t judged_ = 0;
  std::map<bool, Measure> wrong_;
};

void run(const Case& c, Backend& backend, const Job& job, Observation& seen) {
  if (const auto reason = backend.cannot(c)) throw Unsupported(*reason);
  job.started();
  CodeCaller caller(backend, c, seen);
  InputMaker maker(c, job.seed);
  Tally tally(c);
  const std::size_t arity = c.operation->arity;
  std::array<std::vector<Code>, 3> codes;
  for (std::uint64_t done = 0, count = maker.count(); done < count;) {
    for (std::vector<Code>& array : codes) array.clear();
    for (const std::uint64_t end = std::min(done + batch, count); done < end; ++done) {
      const std::array input = maker.at(done);
      for (std::size_t i = 0; i < arity; ++i) codes.at(i).push_back(input.at(i));
    }
    const Arrays arrays{codes[0], codes[1], codes[2]};
    tally.take(arrays, caller.call(c.type, std::span(arrays).first(arity), c.type));
    job.advanced(static_cast<double>(done) / static_cast<double>(count));
  }
  tally.report(seen);
}

const bool registered = register_executor("intrinsic", run);

}  // namespace

std::optional<Code> exact_result(const Case& c, const Arrays& arrays, std::size_t place) {
  const std::optional<Code> result = c.operation->meaning({c.type, arrays, place});
  if (!result) return result;
  for (int lane = 0; lane < c.width && c.truth == Truth::all; ++lane) {
    if (c.operation->meaning({c.type, arrays, place - (place % c.width) + lane}) == 0) return 0;
  }
  return (*result * yes_of(c)) & all_ones(c.type);
}

}  // namespace mathcts::intrinsic
