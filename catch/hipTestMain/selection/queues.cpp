#include "selection/queues.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "mathcts/hash.hpp"

namespace mathcts {

Needs needs_of(const std::vector<std::string>& tags, const Target& target) {
  // A sweep uses every core by itself.
  if (std::ranges::count(tags, "exhaustive") != 0) return Needs::machine;
  const bool exclusive = std::ranges::count(tags, "exclusive") != 0;
  return exclusive && target.is_gpu() ? Needs::gpu : Needs::nothing;
}

std::string device_key(const Target& target) {
  const Device& device = target.description.device;
  if (!device.uuid.empty()) return device.uuid;
  return device.pci.empty() ? target.name : device.pci;
}

std::vector<Queue> queues_of(const Plan& plan) {
  std::vector<Queue> queues;
  for (std::size_t index = 0; index < plan.entries.size(); ++index) {
    const Entry& entry = plan.entries[index];
    const Needs needs = needs_of(entry.tags, plan.target(entry.target));
    const auto found = std::ranges::find_if(queues, [&](const Queue& queue) {
      return queue.target == entry.target && queue.needs == needs;
    });
    Queue& queue = found != queues.end() ? *found : queues.emplace_back(entry.target, needs);
    queue.entries.push_back(index);
    queue.cost += entry.cost;
  }
  return queues;
}

std::vector<std::size_t> runner_order(const Queue& queue, const Plan& plan, std::uint64_t runner) {
  std::map<std::string_view, double> longest;
  for (const std::size_t index : queue.entries) {
    const Entry& entry = plan.entries[index];
    longest[entry.test] = std::max(longest[entry.test], entry.cost);
  }
  std::vector<std::size_t> order = queue.entries;
  std::ranges::sort(order, {}, [&](std::size_t index) {
    const std::string& test = plan.entries[index].test;
    return std::tuple(-std::floor(std::log2(longest.at(test)) / 2),
                      hash_text(hash_text(runner, queue.target), test), index);
  });
  return order;
}

}  // namespace mathcts
