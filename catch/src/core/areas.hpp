// The areas that are linked into this program, and those that its tree has as modules.
#pragma once

#include <set>
#include <span>

#include "mathcts/executor.hpp"
#include "mathcts/repro.hpp"

namespace mathcts {

/// Throws Error if a module cannot be loaded, or an area is not as area.hpp asks.
std::span<const Area> areas();

/// Throws Error if the id is malformed.
AnyCase parse_case(std::string_view id);

/// The same for what a user types: an id in any letter case, or a notation that an area translates.
std::string canonical_id(std::string_view text);

/// Runs the job's case with its area's executor.
void execute(Backend& backend, const Job& job, Observation& seen);

/// Null if the area writes no reproducers.
const repro::Writer* writer_of(const Area& area);

/// The checks that the harness makes in every area.
inline constexpr std::array<std::string_view, 7> common_checks{
    "crash", "timeout", "refused", "fp-state", "answer", "forked", "flipped"};

/// The common ones, and each area's. Several areas may have a check of one name.
std::span<const Check> all_checks();

std::vector<std::string_view> fact_names();

}  // namespace mathcts
