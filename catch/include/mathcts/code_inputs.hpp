// The part of an id that names a set of codes, as `all`, `bits=20` or `at=0x3c00,0x1` does.
// Case has the members inputs, log2_count and at, and its kind of inputs has `bits` and `at`.
#pragma once

#include <optional>
#include <string>

#include "mathcts/codes.hpp"
#include "mathcts/errors.hpp"
#include "mathcts/id.hpp"

namespace mathcts {

/// `value` is what follows the '='. For `at` it is `count` codes of that format.
template <class Case>
void read_code_inputs(Case& c, const std::optional<std::string>& value, const Encoding& of,
                      std::size_t count) {
  using Inputs = decltype(c.inputs);
  if (value.has_value() != (c.inputs == Inputs::bits || c.inputs == Inputs::at))
    throw Error("bits and at need a value after '=', and the other sets none");
  if (c.inputs == Inputs::bits) c.log2_count = parse_log2_count(value.value_or(""));
  if (c.inputs == Inputs::at) c.at = parse_codes(value.value_or(""), of, count);
}

template <class Case>
std::string code_inputs_in_id(const Case& c) {
  using Inputs = decltype(c.inputs);
  std::string inputs(name_of(c.inputs));
  if (c.inputs == Inputs::bits) inputs.append("=").append(std::to_string(c.log2_count));
  if (c.inputs == Inputs::at) inputs.append("=").append(codes_in_id(c.at));
  return inputs;
}

}  // namespace mathcts
