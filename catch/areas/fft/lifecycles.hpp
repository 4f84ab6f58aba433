// The things that happen to a plan in a case. Every transform in them gets every check.
#pragma once

#include <memory>
#include <vector>

#include "fft/sample.hpp"
#include "mathcts/executor.hpp"
#include "mathcts/fft/backend.hpp"

namespace mathcts::fft {

/// One transform that a case needs an input and an answer for.
struct Role {
  Problem problem;
  int variant = 0;
};

/// The roles of a case. The first is its own problem.
std::vector<Role> roles_of(const Case& c);

/// How many sets of buffers the case holds at once.
int stages_of(const Case& c);

template <class T>
struct PlanUse {
  const Case& c;
  const Job& job;
  Backend& backend;
  std::vector<Role> roles;
  std::vector<std::shared_ptr<const Sample<T>>> samples;  ///< One for each role.
};

template <class T>
void run_lifecycle(const PlanUse<T>& use, Observation& seen);

}  // namespace mathcts::fft
