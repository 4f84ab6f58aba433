// A worker is slow to start on a GPU, and contexts start one at a time. So under `mathcts run` a
// ctest test is not one entry but a runner, which keeps its worker and takes entries from a queue.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "run/plan.hpp"

namespace mathcts {

/// What an entry must have to itself.
enum class Needs { nothing, gpu, machine };

Needs needs_of(const std::vector<std::string>& tags, const Target& target);

/// Equal for targets that share a physical GPU.
std::string device_key(const Target& target);

/// The entries of one target that have the same needs.
struct Queue {
  std::string target;
  Needs needs = Needs::nothing;
  std::vector<std::size_t> entries;
  double cost = 0;
};

std::vector<Queue> queues_of(const Plan& plan);

/// The order in which one runner tries the entries. Those of one test stand together, in their own
/// order. Long ones come first, so that the runners end together. Among tests of about one length
/// each runner has its own order, so that some compute references while others wait for the GPU.
/// So has each target: two that share a kernel cache would otherwise compile in step.
std::vector<std::size_t> runner_order(const Queue& queue, const Plan& plan, std::uint64_t runner);

}  // namespace mathcts
