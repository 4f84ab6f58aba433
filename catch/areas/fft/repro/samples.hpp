// The inputs of a reproducer, and their right answers.
#pragma once

#include "mathcts/fft/caller.hpp"

namespace mathcts::fft {

/// "i / 6 % 4": the index on one axis of element `i`, where elements are counted through all
/// batches.
std::string index_text(const Extents& lengths, std::size_t axis, std::string_view i = "i");

/// Defines `sample`, or for several variants `samples`. They have an answer if the call has the
/// value "answered". That is scaled, and with the value "divided" is divided by the size.
std::string samples_text(const Call& call, const std::vector<int>& variants, std::uint64_t seed,
                         repro::Program& program);

/// True if the call's samples are written out.
bool is_small(const Case& c);

}  // namespace mathcts::fft
