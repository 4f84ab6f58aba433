// What an operation's meaning is given.
#pragma once

#include "mathcts/intrinsic/case.hpp"

namespace mathcts::intrinsic {

/// One for each argument. Those that the operation does not take are empty.
using Arrays = std::array<std::span<const Code>, 3>;

struct Lane {
  const Encoding& type;
  const Arrays& arrays;
  std::size_t place;

  [[nodiscard]] Code code(std::size_t argument) const { return arrays.at(argument)[place]; }

  /// In a pair: 0 is the low lane.
  [[nodiscard]] Code in_pair(std::size_t argument, std::size_t lane) const {
    return arrays.at(argument)[place - (place % 2) + lane];
  }
};

/// Nothing where the vendors leave it undefined.
std::optional<Code> exact_result(const Case& c, const Arrays& arrays, std::size_t place);

}  // namespace mathcts::intrinsic
