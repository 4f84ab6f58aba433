// The id of a conversion: convert/from/to/inputs, then any rounding, saturation, width and way.
#include "mathcts/id.hpp"

#include <fmt/format.h>

#include "mathcts/code_inputs.hpp"
#include "mathcts/convert/case.hpp"

namespace mathcts::convert {
namespace {

std::string manner_of(const Case& c) {
  std::string text;
  if (c.rounding != Direction::nearest) text += fmt::format("/round={}", name_of(c.rounding));
  if (c.saturate) text += "/saturate";
  if (c.width != 1) text += fmt::format("/width={}", c.width);
  if (c.way != Way::function) text += fmt::format("/by={}", name_of(c.way));
  return text;
}

Case parse(Id& id) {
  const auto [set, value] = id.next("convert/FROM/TO/INPUTS, such as convert/f32/f16/ties");
  Case c{.from = encoding_named(id.operation),
         .to = encoding_named(id.format),
         .inputs = word<Inputs>("inputs", set)};
  id.take_word("round", c.rounding);
  c.saturate = id.flag("saturate");
  c.width = take_width(id);
  id.take_word("by", c.way);
  read_code_inputs(c, value, c.from, c.width);

  if (c.from.name == "tf32") throw Error("no runtime has a type for tf32 to convert from");
  if (c.inputs == Inputs::all && (c.from.bits() > 32 || (c.is_sweep() && c.width != 1)))
    throw Error("all inputs can be tried up to 16 bits, and of 32 bits in a scalar");
  if (c.inputs == Inputs::nan &&
      (c.from.specials == Specials::none || c.to.specials != Specials::none))
    throw Error("nan is for a conversion from a format that has a NaN to one that has none");
  if (c.way == Way::bits &&
      (c.from.bits() != c.to.bits() || c.saturate || c.rounding != Direction::nearest))
    throw Error("by=bits needs formats of one size, and neither rounds nor saturates");
  return c;
}

}  // namespace

std::string binding_of(const Case& c) {
  return fmt::format("{}/{}{}", c.from.name, c.to.name, manner_of(c));
}

std::string to_id(const Case& c) {
  return fmt::format("convert/{}/{}/{}{}", c.from.name, c.to.name, code_inputs_in_id(c),
                     manner_of(c));
}

Case parse_id(std::string_view id) { return read_id("convert", id, parse); }

}  // namespace mathcts::convert
