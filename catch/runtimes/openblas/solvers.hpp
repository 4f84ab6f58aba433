#pragma once

#include <optional>

#include "symbols.hpp"

namespace mathcts::cblas {

Vocabulary lapack_vocabulary();

/// 32 or 64, by how much of `info` a call with nothing to do sets.
std::optional<int> width_of_info(const Symbols& symbols);

/// `width` is that of its integers, if the user gave it.
std::unique_ptr<Backend> open_solvers(const Symbols& symbols, std::optional<int> width);

std::shared_ptr<const repro::Caller> solvers_caller(const std::vector<std::string>& libraries,
                                                    const Symbols& symbols,
                                                    std::optional<int> width);

}  // namespace mathcts::cblas
