// The id of an intrinsic: intrinsic/operation/type/inputs, then any width and kind of truth.
#include "mathcts/id.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "mathcts/code_inputs.hpp"
#include "mathcts/intrinsic/case.hpp"

namespace mathcts::intrinsic {
namespace {

std::string manner_of(const Case& c) {
  return (c.width == 1 ? "" : fmt::format("/width={}", c.width)) +
         (c.truth == Truth::one ? "" : fmt::format("/truth={}", name_of(c.truth)));
}

Case parse(Id& id) {
  const auto [set, value] =
      id.next("intrinsic/OPERATION/TYPE/INPUTS, such as intrinsic/clz/u32/special");
  const auto found = std::ranges::find(catalogue(), id.operation, &Operation::name);
  if (found == catalogue().end())
    throw Error(fmt::format("there is no operation '{}'", id.operation));
  Case c{.operation = &*found,
         .type = encoding_named(id.format),
         .width = take_width(id),
         .inputs = word<Inputs>("inputs", set)};
  if (!found->takes(c.type))
    throw Error(fmt::format("{} does not take {}", found->name, c.type.name));
  if (found->types == Types::pairs && c.width != 2)
    throw Error(fmt::format("{} needs width=2", found->name));
  if (found->compares) id.take_word("truth", c.truth);
  read_code_inputs(c, value, c.type, c.width * found->arity);
  if (c.inputs == Inputs::all && c.input_bits() > 32)
    throw Error("all inputs can be tried only if the arguments have up to 32 bits together");
  return c;
}

}  // namespace

std::string binding_of(const Case& c) {
  return fmt::format("{}/{}{}", c.operation->name, c.type.name, manner_of(c));
}

std::string to_id(const Case& c) {
  return fmt::format("intrinsic/{}/{}/{}{}", c.operation->name, c.type.name, code_inputs_in_id(c),
                     manner_of(c));
}

Case parse_id(std::string_view id) { return read_id("intrinsic", id, parse); }

}  // namespace mathcts::intrinsic
