// Takes a device's word that some results rise by equal steps, but not always.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "kernels/progression.hpp"
#include "mathcts/errors.hpp"
#include "mathcts/hash.hpp"
#include "mathcts/vector_widths.hpp"

namespace mathcts::gpu {

/// The device is under test, so one in so many of its claims is held against a copy.
inline constexpr std::uint32_t claims_per_audit = 32;

MATHCTS_FOR_EACH_VECTOR_WIDTH static void write_out(std::span<std::uint32_t> words,
                                                    Progression said) {
  for (std::uint32_t& word : words) word = std::exchange(said.first, said.first + said.step);
}

/// Fills `host` from the claim, if there is one, or else by `copy`.
template <class Copy>
void write_out_or_copy(std::optional<Progression> said, std::span<std::uint32_t> host, Copy copy) {
  if (said && mix(said->seen) % claims_per_audit != 0) return write_out(host, *said);
  copy();
  const auto follows = [&said](std::uint32_t word) {
    return word == std::exchange(said->first, said->first + said->step);
  };
  if (said && !std::ranges::all_of(host, follows))
    throw VendorError("the device said that some results rise by equal steps, and they do not");
}

}  // namespace mathcts::gpu
