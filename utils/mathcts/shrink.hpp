// Finds the smallest case that fails as a given one does.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "selection/planning.hpp"
#include "supervision/supervisor.hpp"

namespace mathcts {

/// A case that did not pass, and the finding that stands for it.
struct Failure {
  AnyCase c;
  Result result;
  Finding finding;
};

/// What the case leaves behind cannot reach the next one. Throws Error if it cannot be run.
Result examine_alone(Supervisor& supervisor, const AnyCase& c);

/// Each case on the way from the given one, whose result is `first`, to the smallest. It says what
/// became of it, and is empty if that case passed. It tries no new case after `patience`.
std::vector<Failure> shrink(Supervisor& supervisor, const AnyCase& given, const Result& first,
                            std::chrono::seconds patience = std::chrono::hours(24));

/// Cuts down each case that fails on a target of the plan, and adds the result to its test.
/// Nothing that it tries on the way is recorded.
void add_shrunk_cases(const Plan& plan, std::vector<Test>& tests);

}  // namespace mathcts
