// A reproducer's reference and its comparison. They follow ../reference.cpp and ../checks.cpp.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "matmul/arithmetic.hpp"
#include "matmul/repro/parts.hpp"

namespace mathcts::matmul {
namespace {

using repro::literal;
using repro::Values;
using repro::when;

bool can_show(const Case& c, const std::string& check) {
  if (check == "accumulator" || check == "subnormals") return c.probe;
  if (c.probe) return check == "mismatch" || check == "refused";
  if (check == "auxiliary") return c.auxiliary != Auxiliary::none;
  if (check == "nan-lost") return c.input >= Input::nan;
  return check != "amax" || c.amax;
}

/// Alpha, the scales, C and the bias.
Values of_terms(const Case& c, const Inputs& in, const Values& numbers) {
  std::vector<std::string> factors;
  if (c.alpha != 1) factors.emplace_back("(long double)alpha");
  for (const double factor : {in.a.factor, in.b.factor}) {
    if (factor != 1) factors.push_back(literal(factor) + 'L');
  }
  const std::string factor = fmt::to_string(fmt::join(factors, " * "));
  std::vector<std::string> terms;
  if (c.beta != 0) terms.emplace_back("addend");
  if (c.bias) terms.push_back(numbers.at("bias_at"));
  std::string magnitude = factor.empty() ? "sizes" : fmt::format("fabsl({}) * sizes", factor);
  for (const std::string& term : terms) magnitude += fmt::format(" + fabsl({})", term);
  return {{"factor", factor},
          {"has_c", when(c.beta != 0)},
          {"addend",
           fmt::format("(long double)beta * {}{}",
                       in.scale_c == 1 ? "" : literal(in.scale_c) + " * ", numbers.at("c_at"))},
          {"less_addend", c.beta != 0 ? " - addend" : ""},
          {"terms", fmt::to_string(fmt::join(terms, " + "))},
          {"magnitude", magnitude},
          {"sign_of_column",
           in.b.flips ? fmt::format("sign_of_column({}) * ", numbers.at("column")) : ""},
          {"scale_of_d", in.scale_d == 1 ? "" : literal(in.scale_d)}};
}

}  // namespace

std::string write_values_check(const Case& c, const Inputs& inputs, const repro::Fault& fault,
                               const repro::Program& program) {
  const std::string& check = fault.check;
  if (!can_show(c, check)) throw Unsupported("the case has nothing that " + check + " checks");
  const Types& t = c.types;
  const bool twice = check == "rounded-twice";
  const bool of_aux = check == "auxiliary" || (twice && fault.evidence.place.starts_with("aux"));
  const bool mask = of_aux && c.auxiliary == Auxiliary::mask;
  const bool bounded = !c.is_exact() && check != "nan-lost";
  const bool has_bound = bounded || of_aux || check == "amax" || c.activation == Activation::gelu;
  // A second rounding is a finding of its own.
  const bool rough = mask ? bounded
                          : has_bound && !twice && check != "amax" && c.has_epilogue() &&
                                bits_of(t.out) == 16 && t.out != t.sum;
  const auto largest = [](Type type) { return static_cast<double>(format_of(type).max); };
  const auto limit = fault.limits.find("bound");
  Values values = of_terms(c, inputs, program.values);
  values.insert(
      {{check, "1"},
       {std::string(name_of(c.activation)), "1"},
       {"of_aux", when(of_aux)},
       {"mask", when(mask)},
       {"of_amax", when(check == "amax")},
       {"bounded", when(bounded)},
       {"has_bound", when(has_bound)},
       {"rough", when(rough)},
       {"rounds", when(t.out != t.sum)},
       {"and_sizes", bounded ? ", sizes = 0" : ""},
       {"and_magnitudes", bounded ? ", magnitudes[rows][columns] = {}" : ""},
       {"open", bounded ? " {" : ""},
       {"relative", literal(relative_bound(c))},
       {"limit_times",
        limit == fault.limits.end() || limit->second == 1 ? "" : literal(limit->second) + " * "},
       {"gelu_epsilon", t.sum == Type::f16 ? "0x1p-10" : "0x1p-23"},
       {"of_out", digits_and_least(t.out)},
       {"of_extras", digits_and_least(t.extras())},
       {"out_overflows", when(largest(t.out) < 1e6)},
       {"largest_out", literal(largest(t.out))},
       {"unless_aux_overflows", t.extras() == Type::f16 ? " && fabsl(sum) + bound <= 65504" : ""},
       {"digits", t.sum == Type::f64  ? "17"
                  : is_integer(t.sum) ? "10"
                                      : "9"},
       {"in_d", index_in(c, Part::d, "i", "j")},
       {"in_aux", index_in(c, Part::aux, mask ? "i / 8" : "i", "j")},
       {"of_item", c.batch > 1 ? " of matrix %ld" : ""},
       {"item", c.batch > 1 ? ", item" : ""}});
  if (!c.probe)
    values["each_element"] =
        for_each(program, c.batch, "m", "n", program.text("matmul/element", values));
  return program.text("matmul/values", values);
}

}  // namespace mathcts::matmul
