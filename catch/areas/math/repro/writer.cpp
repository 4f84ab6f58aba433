// The reproducer of a real function.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "math/inputs.hpp"
#include "math/published.hpp"
#include "math/scorer.hpp"
#include "mathcts/math/caller.hpp"
#include "mathcts/math/stretch.hpp"
#include "mathcts/regions.hpp"

namespace mathcts::math {
namespace {

using repro::Literals;

constexpr std::uint64_t batch = std::uint64_t{1} << 16U;

std::string literal(const Case& c, double x) {
  return c.precision == Precision::f64 ? repro::literal(x) : repro::literal(static_cast<float>(x));
}

std::vector<Literals> literals_of(const Case& c, const std::vector<Input>& inputs) {
  std::vector<Literals> all;
  const std::size_t arity = function_named(c.function).arity();
  for (const Input& input : inputs) {
    Literals& arguments = all.emplace_back();
    for (const double x : std::span(input).first(arity)) arguments.push_back(literal(c, x));
  }
  return all;
}

/// Of a single input, with its neighbours.
std::vector<Input> vector_of(const Case& c) {
  const std::size_t arity = c.at.size();
  std::vector<double> all = c.beside;
  all.insert(all.begin() + (c.lane * std::ssize(c.at)), c.at.begin(), c.at.end());
  std::vector<Input> inputs(all.size() / arity);
  for (std::size_t i = 0; i < all.size(); ++i) inputs[i / arity][i % arity] = all[i];
  return inputs;
}

/// Those that the runtime gets first. Of a sweep, those around the input that was wrong.
std::vector<Input> first_inputs(const Case& c, const repro::Fault& fault, std::size_t lanes) {
  InputMaker maker(c, fault.seed);
  const Format format(c.precision);
  std::vector<Input> inputs(std::min(std::uint64_t{1} << c.log2_count, batch));
  switch (c.inputs) {
    case Inputs::at: return vector_of(c);
    case Inputs::special: return maker.special();
    case Inputs::edges: return maker.edges();
    case Inputs::lanes: return maker.odd_lanes(lanes);
    case Inputs::strata: return maker.strata();
    case Inputs::zeros: return maker.zeros();
    case Inputs::published: return published_inputs(function_named(c.function), c.precision);
    case Inputs::bits: std::ranges::generate(inputs, [&] { return maker.by_bits(); }); break;
    case Inputs::domain: std::ranges::generate(inputs, [&] { return maker.in_domain(); }); break;
    case Inputs::search: std::ranges::generate(inputs, [&] { return maker.mixed(); }); break;
    case Inputs::hunt:
    case Inputs::screen: return {};
    case Inputs::exhaustive:
      if (!is_sweep(c)) return maker.all();
      if (fault.evidence.alone.empty()) return {};
      const std::vector<double> wrong = parse_id(fault.evidence.alone).at;
      inputs.assign(batch, {wrong.front()});
      for (std::uint64_t bits = format.bits_of(wrong.back()) / batch * batch;
           Input & input : inputs)
        input.at(wrong.size() - 1) = format.from_bits(bits++);
  }
  return inputs;
}

/// The number that has these bits, which are C++.
std::string number_of(const Case& c, const std::string& bits) {
  return fmt::format(fmt::runtime(std::array{"from_bits<float>({})", "from_bits<double>({})",
                                             "from_half({})", "from_bits<float>({} << 16)"}
                                      .at(static_cast<std::size_t>(c.precision))),
                     bits);
}

repro::InputSet input_set(const Case& c, const repro::Fault& fault, std::size_t lanes) {
  const Function& function = function_named(c.function);
  const bool counted = c.inputs == Inputs::exhaustive;
  repro::InputSet set{
      .listed = literals_of(c, first_inputs(c, fault, lanes)),
      .state = hash_text(fault.seed, fmt::format("{}/{}/bits", c.function, name_of(c.precision))),
      .faithful = counted || c.inputs == Inputs::bits};
  if (is_drawn(c.inputs)) set.count = std::uint64_t{1} << c.log2_count;
  if (is_sweep(c)) set.count = std::uint64_t{1} << 32U;
  set.formulas.assign(function.arity(),
                      set.faithful || !is_drawn(c.inputs)
                          ? number_of(c, counted ? "i" : "random_bits()")
                          : fmt::format("uniform({}, {})", function.low, function.high));
  if (counted && function.arity() == 2) set.formulas[0] = number_of(c, "(i >> 16)");
  if (function.shape == Shape::with_integer && !counted) {
    const bool exponent = declaration_of(c.function).notes.integer == Integer::exponent;
    const int reach = (2 * Format(c.precision).max_exponent) + 60;
    set.formulas[1] = exponent
                          ? fmt::format("long(random_bits() % {}) - {}", (2 * reach) + 1, reach)
                          : "random_bits() % 129";
    set.faithful = set.faithful && exponent;
  }
  return set;
}

/// Finds what the suite would let pass by asking its scorer, so that every metric holds here too.
class Allowance {
 public:
  Allowance(const Case& c, const repro::Fault& fault)
      : c_(c), fault_(fault), scorer_(c, fault.zones) {
    std::ranges::copy(c.at, right_.input.begin());
    right_.truth = exact_result(c, right_.input);
    right_.got = right_.truth.rounded;
    outside_ = Regions(scorer_, fault.zones).key_of(right_).outside;
    if (!notes_.specified(right_.input))
      throw Unsupported("C does not specify the result of this input");
  }

  [[nodiscard]] repro::Demand demand() const {
    Literals arguments;
    for (const double x : c_.at) arguments.push_back(format_.text(x));
    repro::Demand demand{.subject = fmt::format("{}({})", c_.function, fmt::join(arguments, ", ")),
                         .format = fmt::format("%.{}g", digits_),
                         .values = "result",
                         .condition = "!std::isnan(result)",
                         .should = "be " + text(right_.got),
                         .lane = static_cast<std::size_t>(c_.lane)};
    const double right = right_.got;
    if (std::isnan(right)) {
      demand.condition = "std::isnan(result)";
      demand.should = "be NaN";
    } else if (fault_.check == "accuracy") {
      add_range(demand);
    } else if (fault_.check == "zero-sign" && right == 0 && !notes_.any_zero) {
      demand.condition = fmt::format("result == 0 ? {}std::signbit(result) : {}",
                                     std::signbit(right) ? "" : "!", demand.condition);
    } else if (scores(right == 1 ? 2 : 1)[special_value] > 0) {
      demand.condition = "result == " + literal(c_, right);
    } else {
      demand.should = "be about " + text(right);
    }
    add_exceptions(demand);
    return demand;
  }

 private:
  [[nodiscard]] Scorer::Scores scores(double got) const {
    Trial trial = right_;
    trial.got = got;
    return scorer_.score(trial, outside_);
  }

  [[nodiscard]] bool allowed(double got) const {
    const Scorer::Scores all = scores(got);
    return all[special_value] == 0 &&
           (fault_.check != "accuracy" || all[in_metric] <= repro::limit_of(fault_, "accuracy"));
  }

  [[nodiscard]] std::string text(double x) const { return fmt::format("{:.{}g}", x, digits_); }

  void add_range(repro::Demand& demand) const {
    if (!allowed(right_.got)) throw Unsupported("no number of the format is within the limit");
    const auto [low, high] =
        repro::range_around(format_, right_.got, [this](double got) { return allowed(got); });
    demand.condition = "result == " + literal(c_, low);
    if (right_.truth.value != right_.got)
      demand.remark = fmt::format("The exact result is {:.20g}.", right_.truth.value);
    if (low == high) return;
    demand.condition =
        fmt::format("result >= {} && result <= {}", literal(c_, low), literal(c_, high));
    demand.should += fmt::format(", or within the limit: from {} to {}", text(low), text(high));
  }

  /// Results that are right in another way.
  void add_exceptions(repro::Demand& demand) const {
    std::vector<double> others;
    if (notes_.alternative != nullptr) others.push_back(notes_.alternative(format_, right_.input));
    if (right_.got != 0 && is_flushed(c_, right_.truth.value)) others.push_back(0);
    for (const double other : others) {
      if (format_.bits_of(other) == format_.bits_of(right_.got)) continue;
      demand.condition =
          fmt::format("({}) || {}", demand.condition,
                      std::isnan(other) ? "std::isnan(result)" : "result == " + literal(c_, other));
      demand.should += ", or " + text(other);
    }
  }

  const Case& c_;
  const repro::Fault& fault_;
  Format format_{c_.precision};
  const Notes& notes_ = declaration_of(c_.function).notes;
  int digits_ = c_.precision == Precision::f64 ? 17 : 9;
  Scorer scorer_;
  Trial right_;
  std::uint64_t outside_ = 0;
};

/// The fault is in a loop that the vendor's compiler built, so any stretch of inputs will do.
void write_screen(const Case& c, const Caller& caller, repro::Program& program) {
  const Function& function = function_named(c.function);
  program.values["parts"] = std::to_string(stretch_parts);
  program.values["planted"] = repro::literal(planted_error);
  program.values["types"] = program.text("math/screen_types");
  program.define(program.values["types"]);
  repro::Mapping mapping{"Stretch", "Suspect"};
  caller.define(c, mapping, program);
  program.add(program.text("math/screen", {{"x", function.low < 1 ? "0.75" : "1.75"}}));
}

void write(const Case& c, const Caller& caller, const repro::Fault& fault,
           repro::Program& program) {
  const bool valueless = fault.needs_no_reference();
  if (c.inputs == Inputs::screen && (valueless || fault.check == "screen"))
    return write_screen(c, caller, program);
  if (fault.check == "screen") throw Unsupported("only the set screen has that check");

  const Case one = valueless || c.inputs == Inputs::at ? c : parse_id(repro::alone(fault));
  const std::string carrier = c.precision == Precision::f64 ? "double" : "float";
  repro::Mapping mapping{carrier, carrier, function_named(c.function).arity(),
                         static_cast<std::size_t>(c.width)};
  if (c.form == Form::folded) mapping.constants = input_set(c, fault, 1).listed;
  caller.define(one, mapping, program);
  if (c.rounding != Rounding::nearest && c.form == Form::usual)
    program.values["rounding"] = std::array{"", "FE_UPWARD", "FE_DOWNWARD", "FE_TOWARDZERO"}.at(
        static_cast<std::size_t>(c.rounding));

  const repro::InputSet set = input_set(c, fault, mapping.lanes);
  if (valueless) return repro::call_on_all(program, mapping, fault, set);
  const std::array demands{Allowance(one, fault).demand()};
  repro::call_around(program, mapping, fault, set, literals_of(c, vector_of(one)), demands);
}

const bool registered = repro::register_writer("math", write);

}  // namespace
}  // namespace mathcts::math
