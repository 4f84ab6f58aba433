// The reproducer of a complex function.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numbers>

#include "complex/inputs.hpp"
#include "complex/scorer.hpp"
#include "mathcts/complex/backend.hpp"
#include "mathcts/complex/caller.hpp"

namespace mathcts::complex {
namespace {

using repro::Literals;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr const char* is_infinite = "std::isinf(result.re) || std::isinf(result.im)";
constexpr const char* has_nan = "std::isnan(result.re) || std::isnan(result.im)";

std::string real_type(Precision precision) {
  return precision == Precision::f32 ? "float" : "double";
}

std::string literal(Precision precision, double x) {
  return precision == Precision::f32 ? repro::literal(static_cast<float>(x)) : repro::literal(x);
}

std::string wide_literal(long double x) {
  const auto narrow = static_cast<double>(x);
  return narrow == x ? repro::literal(narrow) : fmt::format("{:.20e}L", x);
}

std::string joined(const Literals& terms, std::string_view by) {
  if (terms.size() == 1) return terms.front();
  return fmt::format("({})", fmt::join(terms, fmt::format(") {} (", by)));
}

repro::InputSet input_set(const Case& c, const repro::Fault& fault) {
  InputMaker maker(c, fault.seed);
  const std::string type = real_type(c.precision);
  const std::string part = c.inputs == Inputs::bits
                               ? fmt::format("from_bits<{}>(random_bits())", type)
                               : type + "(uniform(-10, 10))";
  const std::size_t arity = function_named(c.function).arity;
  repro::InputSet set{.formulas = Literals(arity, fmt::format("{{{0}, {0}}}", part)),
                      .state = fault.seed};
  std::vector<Input> inputs(1);
  if (is_drawn(c.inputs)) {
    set.count = std::uint64_t{1} << c.log2_count;
    inputs.resize(std::min<std::uint64_t>(set.count, largest_batch));
    std::ranges::generate(inputs, [&maker] { return maker.draw(); });
  } else if (c.inputs != Inputs::layout) {
    inputs = maker.listed();
  }
  for (const Input& input : inputs) {
    Literals& arguments = set.listed.emplace_back();
    for (const Number z : std::span(input).first(arity))
      arguments.push_back(fmt::format("{{{}, {}}}", literal(c.precision, z.real()),
                                      literal(c.precision, z.imag())));
  }
  return set;
}

/// Finds what the suite would let pass by asking its scorer about results near the right one.
class Allowance {
 public:
  Allowance(const Case& c, const repro::Fault& fault)
      : c_(c), fault_(fault), scorer_(c), right_(scorer_.prepare(c.at, {})) {
    if (std::isnan(right_.condition))
      throw Unsupported("neither C nor C++ specifies the result of this input");
    scorer_.confirm(right_);
    right_.got = right_.truth.rounded;
  }

  [[nodiscard]] repro::Demand demand(repro::Program& program) const {
    const Evidence shown = scorer_.show(right_);
    const int digits = precision_ == Precision::f32 ? 9 : 17;
    const bool real = function_.real_result;
    repro::Demand demand{
        .subject = shown.place,
        .format = fmt::format(fmt::runtime(real ? "%.{0}g" : "%.{0}g%+.{0}gi"), digits),
        .values = real ? "result.re" : "result.re, result.im",
        .condition = "",
        .should = "be " + shown.expected};
    const std::string& check = fault_.check;
    if (check == "normwise" || check == "host-device") {
      add_distance(demand, program);
    } else if (check == "overflow") {
      demand.condition = without_overflow();
    } else if (check == "special-value" && (c_.function == "mul" || c_.function == "div")) {
      demand.condition = whole_classes();
    } else {
      demand.condition = by_parts(0);
      if (!real) demand.condition = joined({demand.condition, by_parts(1)}, "&&");
    }
    const bool measured = check == "normwise" || check == "component";
    if (measured) demand.should += ", within the limit";
    if (measured && may_be_infinite())
      demand.condition = joined({demand.condition, is_infinite}, "||");
    return demand;
  }

 private:
  [[nodiscard]] double score(Number got, Aspect aspect) const {
    Trial trial = right_;
    trial.got = got;
    return scorer_.score(trial, 0).at(static_cast<std::size_t>(aspect));
  }

  [[nodiscard]] double part(std::size_t i) const {
    return i == 0 ? right_.got.real() : right_.got.imag();
  }
  [[nodiscard]] Number with_part(std::size_t i, double value) const {
    return {i == 0 ? value : part(0), i == 0 ? part(1) : value};
  }

  [[nodiscard]] bool may_be_infinite() const {
    return score({std::copysign(infinity, part(0)), std::copysign(infinity, part(1))},
                 Aspect::overflow) == 0;
  }

  void add_distance(repro::Demand& demand, repro::Program& program) const {
    const bool of_host = fault_.check == "host-device";
    const Wide value = right_.truth.value;
    const long double unit = scorer_.unit_of(right_);
    const double limit = repro::limit_of(fault_, fault_.check);
    program.define(program.text("complex/distance", {{"type", real_type(precision_)},
                                                     {"slack", wide_literal(2 * format_.least)}}));
    demand.condition =
        fmt::format("distance(result, {}) <= {} * {}",
                    of_host ? "host.re, host.im"
                            : wide_literal(value.real()) + ", " + wide_literal(value.imag()),
                    limit, wide_literal(unit));
    demand.remark =
        fmt::format("The limit is {} u, and at the size of this result u is {:.3g}.", limit, unit);
    if (!of_host) return;
    demand.should = "be within the limit of the host's " + demand.format;
    demand.values += ", " + repro::replaced(demand.values, "result", "host");
  }

  [[nodiscard]] std::string without_overflow() const {
    if (!may_be_infinite()) return "std::isfinite(result.re) && std::isfinite(result.im)";
    Literals terms{fmt::format("{} || !({})", is_infinite, has_nan)};
    for (std::size_t i = 0; i < 2; ++i) {
      if (std::isinf(part(i)))
        terms.push_back(fmt::format("{} != {}", name(i), literal(precision_, -part(i))));
    }
    return joined(terms, "&&");
  }

  /// Annex G speaks of a product or a quotient only as a whole.
  [[nodiscard]] std::string whole_classes() const {
    Literals terms;
    for (const auto& [value, term] : {std::pair{not_a_number, has_nan},
                                      {infinity, is_infinite},
                                      {0.0, "result.re == 0 && result.im == 0"}}) {
      if (score({value, value}, Aspect::special_value) == 0) terms.emplace_back(term);
    }
    return joined(terms, "||");
  }

  static std::string name(std::size_t i) { return i == 0 ? "result.re" : "result.im"; }

  static std::string signed_zero(std::size_t i, double zero) {
    return fmt::format("{0} == 0 && {1}std::signbit({0})", name(i), std::signbit(zero) ? "" : "!");
  }

  [[nodiscard]] std::string by_parts(std::size_t i) const {
    const double right = part(i);
    std::string is_nan = fmt::format("std::isnan({})", name(i));
    if (fault_.check == "special-value" && function_.kind != Kind::exact) return by_annex_g(i);
    if (std::isnan(right)) return is_nan;
    if (fault_.check == "exact" || fault_.check == "component") return range(i);
    if (fault_.check != "zero-sign" || right != 0 ||
        score(with_part(i, -right), Aspect::zero_sign) == 0)
      return '!' + is_nan;
    return fmt::format("({}) || std::abs({}) > 0", signed_zero(i, right), name(i));
  }

  /// Where the annex leaves a sign open, or its editions differ, several values will do.
  [[nodiscard]] std::string by_annex_g(std::size_t i) const {
    const double size = std::isnan(part(i)) ? std::numbers::pi / 2 : std::abs(part(i));
    Literals terms;
    for (const double value : {not_a_number, 0.0, -0.0, size, -size}) {
      if (score(with_part(i, value), Aspect::special_value) > 0) continue;
      std::string term =
          fmt::format("std::abs({} / {} - 1) < 0x1p-21", name(i), repro::literal(value));
      if (value == 0) term = signed_zero(i, value);
      if (std::isinf(value)) term = fmt::format("{} == {}", name(i), literal(precision_, value));
      if (std::isnan(value)) term = fmt::format("std::isnan({})", name(i));
      if (std::ranges::count(terms, term) == 0) terms.push_back(term);
    }
    return joined(terms, "||");
  }

  [[nodiscard]] std::string range(std::size_t i) const {
    const auto aspect = word<Aspect>("the check", fault_.check);
    if (score(right_.got, aspect) < 0) throw Unsupported("this input has no check " + fault_.check);
    const double limit = repro::limit_of(fault_, fault_.check);
    const auto [low, high] = repro::range_around(format_, part(i), [&](double value) {
      const Number got = with_part(i, value);
      return score(got, aspect) <= limit && score(got, Aspect::overflow) == 0;
    });
    return fmt::format(fmt::runtime(low == high ? "{0} == {1}" : "{0} >= {1} && {0} <= {2}"),
                       name(i), literal(precision_, low), literal(precision_, high));
  }

  const Case& c_;
  const repro::Fault& fault_;
  const Function& function_ = function_named(c_.function);
  Precision precision_ = result_precision(function_, c_.precision).value_or(c_.precision);
  Format format_{precision_};
  Scorer scorer_;
  Trial right_;
};

/// `finding` sets the std::string `answer` in the executor's words.
void check_answer(const repro::Fault& fault, const std::string& finding, repro::Program& program) {
  if (fault.answers.empty()) throw Unsupported("no profile has the answer to this case");
  Literals answers;
  for (const std::string& answer : fault.answers) answers.push_back(repro::string_literal(answer));
  program.add(finding);
  program.add(program.text("complex/answer",
                           {{"answers", fmt::to_string(fmt::join(answers, " && answer != "))},
                            {"first", answers.front()}}));
}

void write_arguments(const Case& c, const Caller& caller, const repro::Fault& fault,
                     repro::Program& program) {
  repro::Values values = caller.spell(c, program);
  // A number is made of two reals.
  const bool of_reals = c.function == "make";
  const repro::Mapping names{"", "", of_reals ? 2 : function_named(c.function).arity};
  Literals tries;
  for (std::size_t i = 0; i < names.arity; ++i) {
    Literals types(names.arity, "Right");
    types[i] = "Tried";
    tries.push_back(fmt::format("std::is_invocable_v<Call, {}>", fmt::join(types, ", ")));
  }
  values.insert({{"templates", names.each("class T{1}", ", ")},
                 {"parameters", names.each("T{1} {0}", ", ")},
                 {"tries", fmt::to_string(fmt::join(tries, " || "))},
                 {"of_reals", repro::when(of_reals)}});
  program.define(program.text("complex/arguments", values));
  check_answer(fault, program.text("complex/kinds", values), program);
}

void write(const Case& c, const Caller& caller, const repro::Fault& fault,
           repro::Program& program) {
  const Function& function = function_named(c.function);
  if (c.inputs == Inputs::arguments) return write_arguments(c, caller, fault, program);
  const Precision result = result_precision(function, c.precision).value_or(c.precision);
  repro::Mapping mapping{fmt::format("Parts<{}>", real_type(c.precision)),
                         fmt::format("Parts<{}>", real_type(result)), function.arity};
  program.add("@use complex/parts");
  caller.define(c, mapping, program);
  if (c.inputs == Inputs::layout && !fault.needs_no_reference())
    return check_answer(fault, program.text("complex/layout"), program);
  if (fault.needs_no_reference()) {
    repro::InputSet set = input_set(c, fault);
    const bool both_sides = c.inputs == Inputs::host;
    // One batch stays in scope for the second call.
    if (both_sides) set.count = set.listed.size();
    repro::call_on_all(program, mapping, fault, set);
    if (both_sides) program.add(fmt::format("evaluate_on_host({});", mapping.each("{0}", ", ")));
    return;
  }

  const Case one = c.inputs == Inputs::at ? c : parse_id(repro::alone(fault));
  const std::vector<Literals> input = input_set(one, fault).listed;
  const std::array demands{Allowance(one, fault).demand(program)};
  if (fault.check == "host-device") {
    if (c.inputs != Inputs::host) throw Unsupported("only the set host has that check");
    program.add(fmt::format("const auto host = evaluate_on_host({{{}}})[0];",
                            fmt::join(input.front(), "}, {")));
  }
  // These fail as they are called, whatever stands beside the input.
  const bool in_company = c.inputs != Inputs::host && c.inputs != Inputs::by_value;
  repro::call_around(program, mapping, fault,
                     in_company ? input_set(c, fault) : repro::InputSet{input}, input, demands);
}

const bool registered = repro::register_writer("complex", write);

}  // namespace
}  // namespace mathcts::complex
