// How long some work takes on this machine, by the areas' estimates of their cases.
#pragma once

#include <cstddef>
#include <vector>

#include "selection/queues.hpp"

namespace mathcts {

/// How the entries of a run will be scheduled.
struct Pace {
  int cores = 1;
  bool process_per_entry = false;  ///< As under plain ctest.
};

/// The cores that a run keeps busy.
int cores_for(const Settings& settings);

class Workload {
 public:
  Workload(const std::vector<Target>& targets, Pace pace);

  /// What it costs to come to a test of so many cases, however few of them are run.
  [[nodiscard]] double opening(const Target& target, std::size_t cases) const;

  /// The seconds of one core that work of this cost keeps from other work.
  [[nodiscard]] double core_seconds(const Target& target, Needs needs, double cost) const;

  /// Work that cannot be split, for the target at that place in the list.
  void add(std::size_t target, Needs needs, double cost);

  /// By the wall clock.
  [[nodiscard]] double seconds() const;

 private:
  const std::vector<Target>* targets_;
  Pace pace_;
  std::vector<std::size_t> devices_;  ///< For each target, the first that has its GPU.
  std::vector<double> on_device_;
  double starting_ = 0;
  double alone_ = 0;
  double shared_ = 0;
  double longest_ = 0;
};

/// For a whole plan, once it is made.
double expected_seconds(const Plan& plan, Pace pace);

}  // namespace mathcts
