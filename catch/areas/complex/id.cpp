// The id of a complex case: complex/function/precision/type/inputs.
#include "mathcts/id.hpp"

#include <fmt/format.h>

#include "mathcts/complex/catalogue.hpp"
#include "mathcts/hex_float.hpp"
#include "mathcts/text.hpp"

namespace mathcts::complex {
namespace {

Input parse_arguments(const std::string& text, const Function& function, Precision precision) {
  const auto parts = split(text, ",");
  if (parts.size() != 2 * function.arity) {
    throw Error(
        fmt::format("{} takes {} numbers: each argument's real part, then its imaginary part",
                    function.name, 2 * function.arity));
  }
  Input input{};
  for (std::size_t i = 0; i < function.arity; ++i) {
    input.at(i) = {parse_real(parts[2 * i], precision), parse_real(parts[(2 * i) + 1], precision)};
  }
  return input;
}

Case parse(Id& id) {
  constexpr std::string_view form =
      "complex/FUNCTION/PRECISION/TYPE/INPUTS, such as complex/div/f32/c/grid";
  const std::string type = id.next_word(form);
  const auto [set, value] = id.next(form);
  const Function& function = function_named(id.operation);
  Case c{id.operation, word<Precision>("precision", id.format), word<Type>("type", type),
         word<Inputs>("inputs", set)};
  if (!result_precision(function, c.precision)) {
    throw Error(fmt::format("{} takes no {} argument", c.function, id.format));
  }
  const bool valued = is_drawn(c.inputs) || c.inputs == Inputs::at;
  if (value.has_value() != valued) {
    throw Error(fmt::format("{} takes {} value after '='", set, valued ? "one" : "no"));
  }
  if (c.inputs == Inputs::at) c.at = parse_arguments(value.value_or(""), function, c.precision);
  if (is_drawn(c.inputs)) c.log2_count = parse_log2_count(value.value_or(""));
  if (c.inputs == Inputs::hard && !function.has_hard_inputs)
    throw Error(c.function + " has no list of hard inputs");
  if ((c.inputs == Inputs::layout || c.inputs == Inputs::by_value) && c.function != "make") {
    throw Error(fmt::format("{} belongs to the function make", set));
  }
  return c;
}

}  // namespace

std::string hex_of(const Input& input, std::size_t arity) {
  std::vector<double> parts;
  for (const Number z : std::span(input).first(arity))
    parts.insert(parts.end(), {z.real(), z.imag()});
  return hex_floats(parts);
}

std::string to_id(const Case& c) {
  std::string id = fmt::format("complex/{}/{}/{}/{}", c.function, name_of(c.precision),
                               name_of(c.type), name_of(c.inputs));
  if (is_drawn(c.inputs)) id += fmt::format("={}", c.log2_count);
  if (c.inputs == Inputs::at) id += '=' + hex_of(c.at, function_named(c.function).arity);
  return id;
}

Case parse_id(std::string_view id) { return read_id("complex", id, parse); }

}  // namespace mathcts::complex
