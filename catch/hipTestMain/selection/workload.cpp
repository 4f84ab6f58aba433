#include "selection/workload.hpp"

#include <algorithm>

#include "mathcts/resources.hpp"

namespace mathcts {
namespace {

// Rough figures for a server's core, like the areas' own.
constexpr double seconds_to_start_a_context = 1;
constexpr double seconds_to_start_a_process = 0.15;
constexpr double seconds_to_enter_a_test = 0.004;
constexpr double seconds_to_load_its_kernels = 0.015;
constexpr double seconds_to_pass_a_case = 1e-5;

/// The estimate of a sweep is for a GPU. A processor has to compute the function too.
constexpr double sweep_on_a_core = 30;

}  // namespace

int cores_for(const Settings& settings) {
  return settings.jobs > 0 ? std::min(settings.jobs, usable_cores()) : usable_cores();
}

Workload::Workload(const std::vector<Target>& targets, Pace pace)
    : targets_(&targets), pace_(pace), on_device_(targets.size()) {
  for (const Target& target : targets) {
    devices_.push_back(std::ranges::find(targets, device_key(target), device_key) -
                       targets.begin());
    starting_ += target.is_gpu() ? seconds_to_start_a_context : seconds_to_start_a_process;
  }
  starting_ /= std::min(pace.cores, 2);
}

double Workload::opening(const Target& target, std::size_t cases) const {
  const double process = target.is_gpu() ? seconds_to_start_a_context : seconds_to_start_a_process;
  return (pace_.process_per_entry ? process : seconds_to_enter_a_test) +
         (target.is_gpu() ? seconds_to_load_its_kernels : 0) +
         (seconds_to_pass_a_case * static_cast<double>(cases));
}

double Workload::core_seconds(const Target& target, Needs needs, double cost) const {
  if (needs == Needs::nothing) return cost;
  return cost * (target.is_gpu() ? pace_.cores : sweep_on_a_core);
}

void Workload::add(std::size_t target, Needs needs, double cost) {
  const Target& its = targets_->at(target);
  if (needs == Needs::machine) {
    alone_ += core_seconds(its, needs, cost) / pace_.cores;
    return;
  }
  shared_ += cost;
  longest_ = std::max(longest_, cost);
  if (!its.is_gpu()) return;
  const int room = std::clamp(its.description.device.slots, 1, pace_.cores);
  on_device_[devices_[target]] += needs == Needs::gpu ? cost : cost / room;
}

double Workload::seconds() const {
  double together = std::max(shared_ / pace_.cores, longest_);
  for (const double seconds : on_device_) together = std::max(together, seconds);
  return starting_ + alone_ + together;
}

double expected_seconds(const Plan& plan, Pace pace) {
  Workload load(plan.targets, pace);
  for (const Entry& entry : plan.entries) {
    const Target& target = plan.target(entry.target);
    const std::size_t place = &target - plan.targets.data();
    load.add(place, Needs::nothing, load.opening(target, entry.last));
    load.add(place, needs_of(entry.tags, target), entry.cost);
  }
  return load.seconds();
}

}  // namespace mathcts
